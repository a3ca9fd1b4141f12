/** The `by` and `keyby` of `dt[...]`. */
import {
  ANY_COLUMN,
  ATOMIC,
  constant,
  type Dataset,
  exactFields,
  exactNames,
  type Fields,
  hasField,
  looseFields,
  type Names,
  optionOf,
  type Shape,
  stringsOf,
} from '../../../../lattice/index.js';
import { isCallTo, withoutParentheses } from '../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../call.js';
import { concatFields, failOnMissingColumn, keepColumns } from '../../shared/columns.js';
import { namesOf } from '../../shared/items.js';
import { selectByWords, variablesIn } from '../base/select.js';
import { evaluateInTable, isListCall } from './scope.js';

export interface Grouping {
  /** The columns that lead the result. */
  readonly keys: Fields;
  /** The columns that `.SD` leaves out; `undefined` when they are not known. */
  readonly used: Names | undefined;
}

export const UNKNOWN_GROUPING: Grouping = { keys: looseFields([], ANY_COLUMN), used: undefined };

export const groupingByNames = (data: Dataset, names: Names): Grouping => ({
  keys: keepColumns(data, names).fields,
  used: names,
});

function groupingByList(call: Call, data: Dataset, code: Code): Grouping {
  const groups = evaluateInTable(call, code, data);
  const used = variablesIn(code.expr);
  if (groups.kind !== 'list' || !groups.fields.exact) return UNKNOWN_GROUPING;
  // How a computed group is named differs between versions.
  const columns = groups.fields.entries.map(({ name, shape }) => {
    const column = optionOf(shape, 'vector') ?? ATOMIC;
    return name === '' ? looseFields([], column) : exactFields([{ name, shape: column }]);
  });
  // A column is also left out of `.SD` for having the name of a group.
  return { keys: concatFields(columns), used: [...used, ...groups.fields.entries.flatMap(({ name }) => name || [])] };
}

/** The grouping, or the failure that it is. */
export function groupingOf(call: Call, data: Dataset, by: Arg): Grouping | Shape {
  const { code } = by;
  const expr = code && withoutParentheses(code.expr);
  if (code && isListCall(expr)) return groupingByList(call, data, { ...code, expr });
  let value: Shape;
  if (code && expr?.kind === 'name' && !hasField(data.fields, expr.name)) {
    const variable = call.lookup(expr.name, code.scope);
    value = !variable || variable.kind === 'function' ? constant(expr.name) : variable;
  } else if (expr?.kind === 'name') {
    value = constant(expr.name);
  } else if (code && isCallTo(expr, ':')) {
    const names = exactNames(selectByWords(call, data, code).fields);
    return names ? groupingByNames(data, names) : UNKNOWN_GROUPING;
  } else {
    value = code ? evaluateInTable(call, code, data) : by.shape;
  }
  const given = stringsOf(value);
  if (!given) return UNKNOWN_GROUPING;
  const names =
    given.length === 1
      ? (given[0] as string)
          .split(',')
          .map((name) => name.trim())
          .filter(Boolean)
      : given;
  // Only newer versions call a group by the name that the vector gives it.
  const mayRename = namesOf(value)?.length !== 0;
  const grouping = mayRename ? { ...UNKNOWN_GROUPING, used: names } : groupingByNames(data, names);
  return failOnMissingColumn(call, data, names) ?? grouping;
}
