/** What stringr and stringi share. */
import {
  ANY_COUNT,
  type Constant,
  type Element,
  type Interval,
  join,
  listOf,
  matrix,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { cellCount, isClassless, NONE, recycled, STRINGS, type Transfer, withValues } from '../../shared/cells.js';
import type { Pattern } from '../../shared/regex.js';
import { listPerItem, plainTexts } from './strings.js';

export function patternOf(call: Call): Pattern | undefined {
  const pattern = call.shape('pattern');
  const bare = pattern.kind === 'vector' && pattern.names?.length === 0 && isClassless(pattern);
  const source = bare ? stringOf(pattern) : undefined;
  return source === undefined ? undefined : { source, dialect: 'icu' };
}

/** The length of the string recycled against these formals. */
export function lengthWith(x: Shape, call: Call, formals: readonly string[]): Interval {
  const others = formals.flatMap((formal) => call.arg(formal)?.shape ?? []);
  return recycled([x, ...others].map((part) => (part.kind === 'dataset' ? ANY_COUNT : cellCount(part))));
}

export type Fold = (texts: readonly string[], call: Call) => readonly (Constant | undefined)[] | undefined;

export function vectorised(element: Element, formals: readonly string[] = [], fold?: Fold): Transfer {
  return (x, call) => {
    const unnamed = x.kind === 'vector' && x.names?.length === 0;
    const result = vector(element, lengthWith(x, call, formals), { names: unnamed && fold ? NONE : undefined });
    const texts = fold && plainTexts(x);
    return withValues(result, texts && fold(texts, call));
  };
}

/** A list of pieces per string, or with `simplify` a matrix. */
export function pieces(fold?: (pattern: Pattern, texts: readonly string[]) => string[][] | undefined): Transfer {
  return (x, call) => {
    const simplify = call.flag('simplify', false);
    const length = lengthWith(x, call, ['pattern']);
    const [table, items] = [matrix('string', [length, ANY_COUNT]), listOf(STRINGS, length)];
    if (simplify !== false) return simplify ? table : join(table, items);
    const [pattern, texts] = [patternOf(call), plainTexts(x)];
    const unnamed = x.kind === 'vector' && x.names?.length === 0;
    const parts = unnamed && pattern && texts && !call.has('n') ? fold?.(pattern, texts) : undefined;
    return parts ? listPerItem(x, parts, STRINGS) : items;
  };
}
