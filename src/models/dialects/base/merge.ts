/** `merge`, for data frames and data.tables. */
import {
  ANY_DATASET,
  type Dataset,
  datasetWith,
  exactNames,
  type Fields,
  lengthOf,
  loosen,
  mayBeKind,
  type Names,
  OPEN_FIELDS,
  openDataset,
  type Shape,
  truthOf,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { failOnMissingColumn, rowCountOf } from '../../shared/columns.js';
import { commonNames, joinColumns } from '../../shared/join.js';
import type { StepSite } from '../../step.js';
import { followsPlainRules } from './failures.js';
import { BASE_FRAME } from './frame-layout.js';
import { namesIn, pick, positionsOf, subscriptOf } from './subscript.js';

function keysOf(call: Call, formal: string, data: Dataset): Names | undefined {
  const given = call.arg(formal) ?? call.arg('by');
  if (!given) return undefined;
  const index = subscriptOf(given);
  if (index.kind === 'number' && index.values?.[0] === 0) return ['row.names'];
  const names = exactNames(data.fields);
  return index.values?.length === 0 ? [] : (namesIn(index) ?? pick(names, positionsOf(index, lengthOf(data), names)));
}

/** An empty cross product drops a table of one column to a vector. One of unbounded size is not empty (assumption A21). */
const mayLoseName = (tables: readonly Dataset[]): boolean =>
  tables.some((table) => lengthOf(table)[0] <= 1) && tables.some(({ rows }) => rows[0] === 0 && rows[1] < Infinity);

/** Empty and repeated names get repaired on the way, in several steps. */
const needsRepair = ({ fields }: Dataset): boolean =>
  new Set(fields.entries.flatMap(({ name }) => name || [])).size < fields.entries.length;

function mergedFields(call: Call, left: Dataset, right: Dataset): Fields | Shape {
  if ([left, right].some(needsRepair)) return OPEN_FIELDS;
  const natural = !['by', 'by.x', 'by.y'].some((formal) => call.has(formal));
  const [leftKeys, rightKeys] = [keysOf(call, 'by.x', left), keysOf(call, 'by.y', right)];
  const given = call.strings('suffixes', ['.x', '.y']);
  const suffixes = given?.length === 2 ? (given as [string, string]) : undefined;
  const byRowNames = [leftKeys, rightKeys].some((keys) => keys?.includes('row.names'));
  // Without `by`, keyed data.tables join on their keys instead of on all common columns.
  const mayBeKeyed =
    natural &&
    left.flavor !== 'data.frame' &&
    left.flavor !== 'tibble' &&
    commonNames(left.fields, right.fields)?.length !== 1;
  if (byRowNames || mayBeKeyed) return joinColumns(left, right, { keys: undefined, suffixes, keysFirst: true });
  const keys = leftKeys && rightKeys && { left: leftKeys, right: rightKeys };
  const failure =
    failOnMissingColumn(call, left, leftKeys ?? []) ?? failOnMissingColumn(call, right, rightKeys ?? [], call.arg('y'));
  const crosses = (natural ? commonNames(left.fields, right.fields) : keys?.left)?.length === 0;
  if (crosses && mayLoseName([left, right])) return OPEN_FIELDS;
  return failure ?? joinColumns(left, right, { keys, suffixes, keysFirst: true, natural });
}

function tableOf(call: Call, formal: string): Dataset {
  const shape = call.shape(formal);
  return shape.kind === 'dataset' ? shape : mayBeKind(shape, 'dataset') ? ANY_DATASET : openDataset([], BASE_FRAME);
}

function merge(call: Call): Shape {
  const source = call.shape('x');
  const keyed = ['by', 'by.x', 'by.y'].some((formal) => call.has(formal)) || call.shape('y').kind === 'dataset';
  const series = (source.kind === 'vector' || source.kind === 'matrix') && !followsPlainRules(source);
  // A cross product of empty vectors is a matrix.
  if (!mayBeKind(source, 'dataset') && rowCountOf(source)[0] === 0 && !keyed) return call.unknown();
  // Time series and spatial objects have methods of their own.
  if (source.kind === 'object' || series || (source.kind === 'unknown' && !keyed)) return call.unknown();
  const [left, right] = [tableOf(call, 'x'), tableOf(call, 'y')];
  const fields = mergedFields(call, left, right);
  if ('kind' in fields) return fields;
  const plain = left.classes?.length === 0;
  const flavor = left.flavor === 'tibble' ? 'data.frame' : left.flavor;
  return datasetWith(left.classes?.includes('sf') ? loosen(fields) : fields, {
    flavor,
    classes: plain ? [] : undefined,
  });
}

function joinType(site: StepSite): string {
  const holds = (formal: string): boolean => truthOf(site.shape(site.expr(formal) ? formal : 'all')) === true;
  const [left, right] = [holds('all.x'), holds('all.y')];
  return left ? (right ? 'full' : 'left') : right ? 'right' : 'inner';
}

export const MERGE: Model = {
  signature: 'x:data, y:data, by, by.x, by.y, all:flag, all.x:flag, all.y:flag, sort:flag, suffixes, ...',
  result: merge,
  step: {
    kind: 'data-join',
    subject: 'x',
    params: (site) => ({ type: joinType(site), by: site.texts('by') ?? site.texts('by.x') }),
    restricts: (site) => ['inner', 'right'].includes(joinType(site)),
  },
};
