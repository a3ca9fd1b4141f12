/** The `i` of `dt[...]`: a filter, an order or a join. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_DATASET,
  ATOMIC,
  type Dataset,
  dataset,
  datasetWith,
  type Fields,
  hasField,
  isAmong,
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
  ZERO,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import {
  concatFields,
  dropColumns,
  failOnMissingColumn,
  renameFields,
  withFields,
  withMissingRows,
  withRows,
} from '../../shared/columns.js';
import { isBare, namesOf } from '../../shared/items.js';
import { uniteColumns } from '../../shared/stack.js';
import { allKnown } from '../../shared/text.js';
import { selectRows } from '../base/read-dataset.js';
import { subscriptOf } from '../base/subscript.js';
import { evaluateInTable, isListCall } from './scope.js';
import { ANY_TABLE, DATA_TABLE, withoutStrayRows } from './tables.js';

export interface Picked {
  /** What `dt[i]` gives. */
  readonly table: Dataset;
  /** The columns that `j` can use. */
  readonly reach: Dataset;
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

function joined(call: Call, data: Dataset, other: Dataset): Picked | Shape {
  const conditions = conditionsOf(call);
  const keys = conditions?.map(({ own }) => own);
  const failure = failOnMissingColumn(call, data, keys ?? []);
  if (failure) return failure;
  const everything = uniteColumns(withMissingRows(data.fields), other.fields);
  const reach = datasetWith(
    uniteColumns(everything, uniteColumns(withPrefix('i.', other.fields), withPrefix('x.', data.fields))),
    DATA_TABLE,
  );
  const rest = dropColumns(other, conditions?.map((condition) => condition.other) ?? []).fields;
  const decided = rest.entries.every(({ name }) => hasField(data.fields, name) !== undefined);
  // A column that stands in two conditions comes out twice.
  const plain = keys && new Set(keys).size === keys.length;
  const added =
    plain && decided
      ? renameFields(rest, (name) => (hasField(data.fields, name) ? `i.${name}` : name))
      : looseFields([], ANY_COLUMN);
  // The join's columns take their values, and maybe their type, from `i`.
  const own = mapFields(withMissingRows(data.fields), (column, name) =>
    !keys || name === undefined || isAmong(keys, name) ? join(column, ATOMIC) : column,
  );
  return {
    table: datasetWith(concatFields([own, added]), data.classes ? { ...DATA_TABLE, classes: data.classes } : data),
    reach,
    keys,
  };
}

function joinedTable(call: Call, value: Shape, expr: Expr | undefined): Dataset | undefined {
  if (value.kind === 'dataset') return value;
  // Values to look up bring no columns beyond those of the join.
  const looksUp =
    value.kind === 'list' && isListCall(expr)
      ? lengthOf(value)[1] <= (conditionsOf(call)?.length ?? 0)
      : call.has('on') && isKind(value, 'vector');
  if (looksUp) return dataset([]);
  const computed = expr?.kind === 'call' && expr.form === 'operator';
  const mayJoin = call.has('on') || (!computed && !isBare(value) && mayBeKind(value, 'dataset', 'list'));
  return mayJoin ? ANY_DATASET : undefined;
}

/** The rows that `i` picks, or the failure that it is. */
export function pickRows(call: Call, data: Dataset): Picked | Shape {
  const i = call.arg('i');
  if (!i) return { table: data, reach: data };
  const expr = i.code?.expr;
  const negated = isCallTo(expr, '!') ? expr.args[0]?.value : undefined;
  const code = i.code && { ...i.code, expr: negated ?? i.code.expr };
  // A lone name is the caller's variable, never a column.
  const value = !code
    ? i.shape
    : code.expr.kind === 'name' && code.expr.name !== '.N' && !negated
      ? call.evaluate(code)
      : evaluateInTable(call, code, data);
  if (value.kind === 'null') return dataset([], { ...DATA_TABLE, rows: ZERO });
  const other = negated ? undefined : joinedTable(call, value, expr);
  if (other) return optionOf(value, 'null') && !isBare(value) ? ANY_TABLE : joined(call, data, other);
  const counted = !negated && value.kind === 'vector' && value.element === 'number' && !call.has('nomatch');
  const filters = negated !== undefined || optionOf(value, 'vector')?.element === 'bool';
  const picked = counted
    ? selectRows(data, subscriptOf({ shape: value, code }))
    : filters
      ? withRows(data)
      : withRows(withFields(data, withMissingRows(data.fields)), ANY_COUNT);
  const table = withoutStrayRows(picked);
  return { table, reach: table };
}
