/** tidyselect's helpers that choose columns by a pattern or a predicate. */
import {
  type Fields,
  MAX_FILL,
  numberOf,
  numbersOf,
  type Shape,
  stringOf,
  stringsOf,
  truthOf,
  withOtherValues,
} from '../../../../../lattice/index.js';
import type { Call } from '../../../call.js';
import { anything, matching, type Selection, union, type Verdict } from '../../../operations/selection.js';
import { detect } from '../../../shared/regex.js';
import { words } from '../../../shared/text.js';

/** The value of a helper's argument; `undefined` when it is not given. */
export type HelperArguments = (formal: string) => Shape | undefined;

/** Whether the name fits; `undefined` for a pattern that cannot be followed. */
export function fitsHelper(helper: string, pattern: string, ignoreCase: boolean, name: string, perl = false): Verdict {
  if (helper === 'matches')
    return detect({ source: pattern, dialect: perl ? 'perl' : 'extended', ignoreCase }, [name])?.[0];
  const [text, part] = ignoreCase ? [name.toLowerCase(), pattern.toLowerCase()] : [name, pattern];
  if (helper === 'starts_with') return text.startsWith(part);
  return helper === 'ends_with' ? text.endsWith(part) : text.includes(part);
}

/** `starts_with()`, `ends_with()`, `contains()` and `matches()`. */
export function byPattern(fields: Fields, helper: string, arg: HelperArguments): Selection {
  const patterns = stringsOf(arg('match'));
  const ignoreCase = arg('ignore.case') ? truthOf(arg('ignore.case')) : true;
  const perl = arg('perl') ? truthOf(arg('perl')) : false;
  if (!patterns || ignoreCase === undefined || perl === undefined || arg('vars')) return anything(fields);
  return union(
    patterns.map((pattern) => matching(fields, ({ name }) => fitsHelper(helper, pattern, ignoreCase, name, perl))),
  );
}

/** The names that `num_range()` looks for. */
export function rangeNames(arg: HelperArguments): string[] | undefined {
  const prefix = stringOf(arg('prefix'));
  const range = numbersOf(arg('range'));
  // Older versions take `width` in third place.
  const suffix = arg('suffix') ? stringOf(arg('suffix')) : '';
  const width = arg('width') ? numberOf(arg('width')) : 0;
  if (prefix === undefined || suffix === undefined || width === undefined || width > MAX_FILL) return undefined;
  if (!range?.every((item) => Number.isInteger(item) && item >= 0 && item < 1e5)) return undefined;
  return range.map((item) => prefix + String(item).padStart(width, '0') + suffix);
}

/** Calls a function once for each distinct column shape; wide tables mostly repeat a few. */
export function perShape<T>(compute: (column: Shape) => T): (column: Shape) => T {
  const answers = new Map<Shape, T>();
  return (given) => {
    const column = withOtherValues(given);
    if (!answers.has(column)) answers.set(column, compute(column));
    return answers.get(column) as T;
  };
}

/** `where(predicate)`. */
export function byPredicate(call: Call, fields: Fields, predicate: Shape): Selection {
  const holds = perShape((shape) =>
    shape.kind === 'unreachable' ? false : truthOf(call.invoke(predicate, [{ shape }])),
  );
  return matching(fields, (field) => holds(field.shape), holds(fields.rest));
}

/** The helpers that dplyr and tidyr export again, and that give positions outside a selection. */
export const POSITION_HELPERS = words('starts_with ends_with contains matches num_range everything last_col one_of');
