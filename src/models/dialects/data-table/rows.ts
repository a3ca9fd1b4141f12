/** The `i` of `dt[...]`: a filter, an order or a join. */
import {
  allDiffer,
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  ATOMIC,
  certainNames,
  columnSources,
  dataset,
  type Dataset,
  datasetWith,
  type Dependence,
  dependenceOn,
  type Fields,
  hasField,
  INDEPENDENT,
  isAmong,
  isClosed,
  isKind,
  join,
  lengthOf,
  looseFields,
  mapFields,
  mayBeKind,
  type Names,
  optionOf,
  type Shape,
  stringsOf,
  uniteSources,
  withColumnSources,
  withOtherValues,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import type { Arg, Call } from '../../call.js';
import { isOrdering } from '../../operations/conditions.js';
import { type JoinKeys, joinTables } from '../../operations/join.js';
import { keepRows, type RowChoice } from '../../operations/rows.js';
import { computed, given, seenAs, sourcesOf, type Table, type Traced } from '../../operations/traced.js';
import {
  concatFields,
  dropColumns,
  keepColumns,
  renameFields,
  withFields,
  withMissingRows,
  withRows,
} from '../../shared/columns.js';
import { isBare, namesOf } from '../../shared/items.js';
import { uniteColumns } from '../../shared/stack.js';
import { allKnown } from '../../shared/text.js';
import { selectRows } from '../base/read-dataset.js';
import { variablesIn } from '../base/select.js';
import { subscriptOf } from '../base/subscript.js';
import { DATA_TABLE_DIALECT } from './dialect.js';
import { evaluateInTable, isListCall } from './scope.js';
import { ANY_TABLE, DATA_TABLE, EMPTY_TABLE, matchesStrictly, withoutStrayRows } from './tables.js';

export interface Picked {
  /** What `dt[i]` gives. */
  readonly table: Table;
  /** The columns that `j` can use. */
  readonly reach: Table;
  /** The join's columns, for `by = .EACHI`. */
  readonly keys?: Names;
}

interface Condition {
  readonly own: string;
  readonly other: string;
}

function parseCondition(text: string, name: string | undefined): Condition {
  const [own = text, other = own] = text.split(/[<>=]=?/).map((side) => side.trim().replaceAll('`', ''));
  return name ? { own: name, other } : { own, other };
}

function writtenCondition(node: Expr, name: string | undefined): Condition | undefined {
  const text = nameOrString(node);
  if (text !== undefined) return parseCondition(text, name);
  if (!isCallTo(node, '==', '<', '<=', '>', '>=')) return undefined;
  const [own, other] = node.args.map(({ value }) => nameOrString(value));
  return own === undefined || other === undefined ? undefined : { own: name ?? own, other };
}

function conditionsOf(call: Call): readonly Condition[] | undefined {
  const on = call.arg('on');
  const expr = on?.code?.expr;
  if (isListCall(expr)) return allKnown(expr.args.map(({ name, value }) => value && writtenCondition(value, name)));
  const shape = on?.code ? call.evaluate(on.code) : on?.shape;
  const names = shape && namesOf(shape);
  return names && stringsOf(shape)?.map((text, i) => parseCondition(text, names[i]));
}

const withPrefix = (prefix: string, fields: Fields): Fields => renameFields(fields, (name) => prefix + name);

const keysOf = (conditions: readonly Condition[] | undefined): JoinKeys | undefined =>
  conditions && { left: conditions.map(({ own }) => own), right: conditions.map(({ other }) => other) };

/** The columns of `x`, then those of `i` that are no keys. */
function joinedFields(data: Dataset, other: Dataset, keys: JoinKeys | undefined): Fields {
  const rest = dropColumns(other, keys?.right ?? []).fields;
  const decided = rest.entries.every(({ name }) => hasField(data.fields, name) !== undefined);
  // A column that stands in two conditions comes out twice.
  const plain = keys && allDiffer(keys.left);
  const added =
    plain && decided
      ? renameFields(rest, (name) => (hasField(data.fields, name) ? `i.${name}` : name))
      : looseFields([], ANY_COLUMN);
  // The join's columns take their values, and maybe their type, from `i`.
  const own = mapFields(withMissingRows(data.fields), (column, name) =>
    !keys || name === undefined || isAmong(keys.left, name) ? join(column, ATOMIC) : column,
  );
  return concatFields([own, added]);
}

/** Of two columns of one name, the name means that of `x`; `x.` and `i.` before it say which. */
function withSidesApart(joined: Dependence, x: Table, i: Table, keys: JoinKeys, names: Names): Dependence {
  const own = certainNames(x.shape.fields).filter((name) => !isAmong(keys.left, name));
  const sided = names.flatMap((name) => {
    const side = name.startsWith('i.') ? i : name.startsWith('x.') ? x : undefined;
    return side ? [[name, uniteSources([columnSources(joined, name), sourcesOf(side, [name.slice(2)])])] as const] : [];
  });
  return withColumnSources(joined, [...own.map((name) => [name, columnSources(x.from, name)] as const), ...sided]);
}

/** Values to look up have no `columns` beyond those of the join. */
function joined(call: Call, x: Table, i: Traced, columns: Dataset | 'lookup', j: Expr | undefined): Picked {
  const data = x.shape;
  const other = columns === 'lookup' ? dataset([]) : columns;
  const right = seenAs(i, columns === 'lookup' ? ANY_DATASET : columns);
  const keys = keysOf(conditionsOf(call));
  const table = joinTables(call, {
    left: x,
    right,
    type: call.has('nomatch') ? undefined : 'right',
    keys,
    suffixes: ['', ''],
    typed: matchesStrictly(data, right.shape),
    convertsEmptyKeys: true,
    layout: () =>
      datasetWith(joinedFields(data, other, keys), data.classes ? { ...DATA_TABLE, classes: data.classes } : data),
  });
  const everything = uniteColumns(withMissingRows(data.fields), other.fields);
  const prefixed = (): Fields => uniteColumns(withPrefix('i.', other.fields), withPrefix('x.', data.fields));
  const reach = j ? withOtherValues(datasetWith(uniteColumns(everything, prefixed()), DATA_TABLE)) : table.shape;
  if (!call.traces || !keys) return { table, reach: seenAs(table, reach), keys: keys?.left };
  const names = [...reach.fields.entries.map(({ name }) => name), ...(j ? variablesIn(j) : [])];
  const from = withSidesApart(table.from, x, right, keys, names);
  // Any name that is not known may be one of `i` behind its prefix.
  const rest = isClosed(table.shape.fields) ? from.rest : uniteSources([from.rest, sourcesOf(right)]);
  return { table: { ...table, from: { ...from, rest } }, reach: { shape: reach, from }, keys: keys.left };
}

function joinedTable(call: Call, value: Shape, expr: Expr | undefined): Dataset | 'lookup' | undefined {
  if (value.kind === 'dataset') return value;
  const looksUp =
    value.kind === 'list' && isListCall(expr)
      ? lengthOf(value)[1] <= (conditionsOf(call)?.length ?? 0)
      : call.has('on') && isKind(value, 'vector');
  if (looksUp) return 'lookup';
  const computed = expr?.kind === 'call' && expr.form === 'operator';
  const mayJoin = call.has('on') || (!computed && !isBare(value) && mayBeKind(value, 'dataset', 'list'));
  return mayJoin ? ANY_DATASET : undefined;
}

/** Anything but a condition or positions is looked up in the columns of `on`, or in the table's key. */
function choiceBy(call: Call, table: Table, index: Traced, expr: Expr | undefined): Pick<RowChoice, 'by' | 'keys'> {
  const value = index.shape;
  if (call.has('on')) {
    const keys = keysOf(conditionsOf(call));
    if (!keys) return { by: [index, table] };
    return { keys: keys.left, by: [value.kind === 'dataset' ? seenAs(index, keepColumns(value, keys.right)) : index] };
  }
  const element = optionOf(value, 'vector')?.element;
  const isComputed = expr?.kind === 'call' && expr.form === 'operator';
  return { by: element === 'bool' || element === 'number' || isComputed ? [index] : [index, table] };
}

/** The rows that `i` picks. A bare shape is all that is known of `dt[i]`. */
export function pickRows(call: Call, table: Table, i: Arg | undefined, j: Expr | undefined): Picked | Shape {
  if (!i) return { table, reach: table };
  const data = table.shape;
  const expr = i.code?.expr;
  const negated = isCallTo(expr, '!') ? expr.args[0]?.value : undefined;
  const code = i.code && { ...i.code, expr: negated ?? i.code.expr };
  // A lone name is the caller's variable, never a column. Behind `!` it may be either.
  const name = code?.expr.kind === 'name' && code.expr.name !== '.N' ? code.expr.name : undefined;
  const isVariable = name !== undefined && (!negated || hasField(data.fields, name) === false);
  const index = !code
    ? given(call, i, i.shape)
    : isVariable
      ? { shape: call.evaluate(code), from: call.traces ? dependenceOn(code) : INDEPENDENT }
      : computed(call, table, [], () => evaluateInTable(call, code, data));
  const value = index.shape;
  if (value.kind === 'null') return EMPTY_TABLE;
  const other = negated ? undefined : joinedTable(call, value, expr);
  if (other) return optionOf(value, 'null') && !isBare(value) ? ANY_TABLE : joined(call, table, index, other, j);
  const counted = !negated && value.kind === 'vector' && value.element === 'number' && !call.has('nomatch');
  const filters = negated !== undefined || optionOf(value, 'vector')?.element === 'bool';
  const { fields, rows } = withoutStrayRows(
    counted
      ? selectRows(data, subscriptOf({ shape: value, code }))
      : filters
        ? withRows(data)
        : withRows(withFields(data, withMissingRows(data.fields)), ANY_COUNT),
  );
  const kept = keepRows(call, {
    table: seenAs(table, withFields(data, fields)),
    dialect: DATA_TABLE_DIALECT,
    ...choiceBy(call, table, index, code?.expr),
    rows,
    conditions: filters && !negated && !call.has('on') ? [expr] : undefined,
    loses: counted && isOrdering(expr, lengthOf(value), data) ? 'order' : undefined,
  });
  return { table: kept, reach: kept };
}
