/** `merge`, for data frames and data.tables. */
import {
  ANY_COUNT,
  ANY_DATASET,
  type Dataset,
  datasetWith,
  exactFields,
  hasField,
  type Interval,
  lengthOf,
  loosen,
  mayBeKind,
  type Names,
  OPEN_FIELDS,
  openDataset,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { type Join, joinTables, type JoinType } from '../../operations/join.js';
import { row } from '../../operations/operation.js';
import { argument, seenAs, type Table } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { concatFields, mayBeDataTable, rowCountOf, withFields, withMissingRows } from '../../shared/columns.js';
import { commonNames, joinColumns } from '../../shared/join.js';
import { matchesStrictly } from '../data-table/tables.js';
import { followsPlainRules } from './failures.js';
import { BASE_FRAME, matrixColumns, tableFrom } from './frame-layout.js';
import { pickedNames } from './read-dataset.js';
import { subscriptOf } from './subscript.js';

function keysOf(call: Call, formal: string, data: Dataset): Names | undefined {
  const given = call.arg(formal) ?? call.arg('by');
  if (!given) return undefined;
  const index = subscriptOf(given);
  if (index.kind === 'number' && index.values?.[0] === 0) return ['row.names'];
  return index.values?.length === 0 ? [] : pickedNames(data, index);
}

/** An empty cross product drops a table of one column to a vector. One of unbounded size is not empty (assumption A21). */
const mayLoseName = (tables: readonly Dataset[]): boolean =>
  tables.some((table) => lengthOf(table)[0] <= 1) && tables.some(({ rows }) => rows[0] === 0 && rows[1] < Infinity);

/** Empty and repeated names get repaired on the way, in several steps. */
const needsRepair = ({ fields }: Dataset): boolean =>
  new Set(fields.entries.flatMap(({ name }) => name || [])).size < fields.entries.length;

const hasKeys = (call: Call): boolean => ['by', 'by.x', 'by.y'].some((formal) => call.has(formal));

function joinKeys(call: Call, left: Dataset, right: Dataset): Join['keys'] {
  if ([left, right].some(needsRepair)) return undefined;
  // Without `by`, keyed data.tables join on their keys instead of on all common columns.
  if (!hasKeys(call))
    return mayBeDataTable(left) && commonNames(left.fields, right.fields)?.length !== 1 ? undefined : 'common';
  const [ours, theirs] = [keysOf(call, 'by.x', left), keysOf(call, 'by.y', right)];
  return ours && theirs && ![...ours, ...theirs].includes('row.names') ? { left: ours, right: theirs } : undefined;
}

function joinType(call: Call): JoinType | undefined {
  const [left, right] = ['all.x', 'all.y'].map((formal) => call.flag(call.has(formal) ? formal : 'all', false));
  if (left === undefined || right === undefined) return undefined;
  return left ? (right ? 'full' : 'left') : right ? 'right' : 'inner';
}

function mergedTable({ left: x, right: y, keys, suffixes, type }: Omit<Join, 'layout'>, rows: Interval): Dataset {
  const padded = ({ shape }: Table, isKept: boolean): Dataset =>
    isKept || type === 'inner' ? shape : withFields(shape, withMissingRows(shape.fields));
  const [left, right] = [padded(x, type === 'left'), padded(y, type === 'right')];
  const natural = keys === 'common';
  const matched = natural ? commonNames(left.fields, right.fields) : keys?.left;
  const isRepaired = [left, right].some(needsRepair) || (matched?.length === 0 && mayLoseName([left, right]));
  const pair = suffixes as [string, string] | undefined;
  const fields = isRepaired
    ? OPEN_FIELDS
    : joinColumns(left, right, { keys: natural ? undefined : keys, suffixes: pair, keysFirst: true, natural });
  return datasetWith(left.classes?.includes('sf') ? loosen(fields) : fields, {
    flavor: left.flavor === 'tibble' ? 'data.frame' : left.flavor,
    classes: left.classes?.length === 0 ? [] : undefined,
    // Without keys it is a cross product, which `all` does not keep from being empty.
    rows: matched?.length ? rows : ANY_COUNT,
  });
}

const ROW_NAMES = 'Row.names';

/** Row names become a first column of each table, on which the two are then matched. */
function withRowNamesAsKey(call: Call, plan: Omit<Join, 'layout'>): Omit<Join, 'layout'> {
  const usesRowNames = ({ shape }: Table, formal: string): boolean =>
    keysOf(call, formal, shape)?.join() === 'row.names' &&
    [ROW_NAMES, 'row.names'].every((name) => hasField(shape.fields, name) === false);
  const { left, right } = plan;
  if (mayBeDataTable(left.shape) || !usesRowNames(left, 'by.x') || !usesRowNames(right, 'by.y')) return plan;
  const key = exactFields([{ name: ROW_NAMES, shape: vector('string', ANY_COUNT, { classes: undefined }) }]);
  const keyed = (table: Table): Table =>
    seenAs(table, withFields(table.shape, concatFields([key, table.shape.fields])));
  return { ...plan, left: keyed(left), right: keyed(right), keys: { left: [ROW_NAMES], right: [ROW_NAMES] } };
}

/** Any other value is converted to a data frame first, so that its cells may be in any column. */
function tableOf(call: Call, formal: string): Table {
  const value = argument(call, formal);
  const { shape } = value;
  if (shape.kind === 'dataset') return seenAs(value, shape);
  if (mayBeKind(shape, 'dataset')) return seenAs(value, ANY_DATASET);
  const fields =
    shape.kind === 'matrix' && isClassless(shape) ? matrixColumns(shape, undefined, (at) => `V${at}`) : undefined;
  return tableFrom(call, value, fields ? datasetWith(fields, BASE_FRAME) : openDataset([], BASE_FRAME));
}

function merge(call: Call): Join | undefined {
  const source = call.shape('x');
  const keyed = hasKeys(call) || call.shape('y').kind === 'dataset';
  const series = (source.kind === 'vector' || source.kind === 'matrix') && !followsPlainRules(source);
  // A cross product of empty vectors is a matrix.
  if (!mayBeKind(source, 'dataset') && rowCountOf(source)[0] === 0 && !keyed) return undefined;
  // Time series and spatial objects have methods of their own.
  if (source.kind === 'object' || series || (source.kind === 'unknown' && !keyed)) return undefined;
  const [left, right] = [tableOf(call, 'x'), tableOf(call, 'y')];
  const suffixes = call.strings('suffixes', ['.x', '.y']);
  const plan = {
    left,
    right,
    type: joinType(call),
    keys: joinKeys(call, left.shape, right.shape),
    suffixes: suffixes?.length === 2 ? suffixes : undefined,
    typed:
      [left, right].every(({ shape }) => shape.flavor === 'data.table') && matchesStrictly(left.shape, right.shape),
    convertsEmptyKeys: true,
  };
  return { ...plan, layout: (rows) => mergedTable(withRowNamesAsKey(call, plan), rows) };
}

export const MERGE: Model = row(
  joinTables,
  {
    signature: 'x:data, y:data, by, by.x, by.y, all:flag, all.x:flag, all.y:flag, sort:flag, suffixes, ...',
    step: { subject: 'x', params: (site) => ({ by: site.texts('by') ?? site.texts('by.x') }) },
  },
  merge,
);
