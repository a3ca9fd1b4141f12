/** The `by` and `keyby` of `dt[...]`. */
import {
  ANY_COLUMN,
  ATOMIC,
  constant,
  datasetWith,
  exactFields,
  exactNames,
  hasField,
  INDEPENDENT,
  looseFields,
  mixtureOf,
  type Names,
  optionOf,
  type Shape,
  source,
  type Sources,
  stringsOf,
  uniteSources,
  WHOLE,
} from '../../../../lattice/index.js';
import { isCallTo, withoutParentheses } from '../../../flowr/walk.js';
import type { Arg, Call, Code } from '../../call.js';
import { seenAs, sourcesOf, type Table } from '../../operations/traced.js';
import { concatFields, keepColumns } from '../../shared/columns.js';
import { namesOf } from '../../shared/items.js';
import { selectByWords, variablesIn } from '../base/select.js';
import { computation, type Evaluated, sourcesOfCode } from './computing.js';
import { demandColumns } from './dialect.js';
import { evaluateInTable } from './scope.js';
import { commaSeparated, DATA_TABLE } from './tables.js';

export interface Grouping {
  /** The columns that lead the result. */
  readonly keys: Table;
  /** The columns that `.SD` leaves out; `undefined` when they are not known. */
  readonly used: Names | undefined;
}

const UNNAMED_KEYS = datasetWith(looseFields([], ANY_COLUMN), DATA_TABLE);

const groupingFrom = (call: Call, sources: () => Sources, used?: Names): Grouping => ({
  keys: { shape: UNNAMED_KEYS, from: call.traces ? mixtureOf(sources()) : INDEPENDENT },
  used,
});

export const groupingByNames = (call: Call, table: Table, names: Names | undefined): Grouping =>
  names
    ? { keys: seenAs(table, keepColumns(table.shape, names)), used: names }
    : groupingFrom(call, () => sourcesOf(table));

const computedIn = (call: Call, table: Table, code: Code): Evaluated =>
  computation(call, { table, subset: table.shape }, code, () => evaluateInTable(call, code, table.shape));

function groupingByList(call: Call, table: Table, code: Code): Grouping {
  const computed = computedIn(call, table, code);
  const groups = computed.shape;
  if (groups.kind !== 'list' || !groups.fields.exact) return groupingFrom(call, () => sourcesOfCode(computed));
  // How a computed group is named differs between versions.
  const columns = groups.fields.entries.map(({ name, shape }) => {
    const column = optionOf(shape, 'vector') ?? ATOMIC;
    return name === '' ? looseFields([], column) : exactFields([{ name, shape: column }]);
  });
  // A column is also left out of `.SD` for having the name of a group.
  const used = [...variablesIn(code.expr), ...groups.fields.entries.flatMap(({ name }) => name || [])];
  const { keys } = groupingFrom(call, () => sourcesOfCode(computed));
  return { keys: seenAs(keys, datasetWith(concatFields(columns), DATA_TABLE)), used };
}

/** Names of columns, or the values to group by. */
function groupingByValue(call: Call, table: Table, value: Shape, sources: () => Sources): Grouping {
  const names = commaSeparated(stringsOf(value));
  if (!names) {
    const mayName = value.kind !== 'vector' || value.element === 'string' || value.element === 'any';
    return groupingFrom(call, () => uniteSources([sources(), sourcesOf(table, mayName ? undefined : [])]));
  }
  demandColumns(table, names);
  // Only newer versions call a group by the name that the vector gives it.
  const mayRename = namesOf(value)?.length !== 0;
  return mayRename ? groupingFrom(call, () => sourcesOf(table, names), names) : groupingByNames(call, table, names);
}

export function groupingOf(call: Call, table: Table, by: Arg): Grouping {
  const { code } = by;
  if (!code) return groupingByValue(call, table, by.shape, () => source(by, WHOLE));
  const expr = withoutParentheses(code.expr);
  if (isCallTo(expr, '.', 'list', 'J')) return groupingByList(call, table, { ...code, expr });
  if (expr.kind === 'name') {
    const variable = hasField(table.shape.fields, expr.name) ? undefined : call.lookup(expr.name, code.scope);
    const value = !variable || variable.kind === 'function' ? constant(expr.name) : variable;
    return groupingByValue(call, table, value, () => source(code, WHOLE));
  }
  if (isCallTo(expr, ':')) {
    return groupingByNames(call, table, exactNames(selectByWords(call, table.shape, code).fields));
  }
  const computed = computedIn(call, table, code);
  return groupingByValue(call, table, computed.shape, () => sourcesOfCode(computed));
}
