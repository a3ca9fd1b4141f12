/** Operations that choose, order and group a table's rows, and leave its columns alone. */
import {
  atMost,
  type Dataset,
  datasetWith,
  type Dependence,
  exactCount,
  type Interval,
  type Names,
  uniteSources,
  withMovedValues,
  withRowsChosenBy,
  withSomeValues,
} from '../../../lattice/index.js';
import { type Expr } from '../../flowr/syntax.js';
import { leastRowsWhere, valuesWhere } from './conditions.js';
import { hasColumns, plainTypeOf, UnmetDemand } from './demands.js';
import type { Dialect } from './dialect.js';
import { operation } from './operation.js';
import { sourcesOf, sourcesOfAll, type Table, type Traced } from './traced.js';

export interface RowChoice {
  readonly table: Table;
  readonly dialect: Dialect;
  /** The conditions, positions or weights that decide. Give the table itself if all of its columns may. */
  readonly by?: readonly Traced[];
  /** Columns that decide, and must exist. */
  readonly keys?: Names;
}

export interface KeptRows extends RowChoice {
  /** How many there are afterwards; by default at most as many. */
  readonly rows?: Interval;
  /** As in `d[, j]`. */
  readonly all?: boolean;
  /** It folds or repeats rows, and loses no observation. */
  readonly regroups?: boolean;
  /** Each of `by` must be logical, with one value or one for each of so many rows. */
  readonly tests?: Interval;
  /** A row stays exactly if each of these is TRUE among the columns. */
  readonly conditions?: readonly (Expr | undefined)[];
  /** Every row stays or has its like among those that do: in the same order, or in another. */
  readonly loses?: 'nothing' | 'order';
}

function keptRows({ table: { shape }, dialect, rows = atMost(shape.rows), conditions, all, loses }: KeptRows): Dataset {
  if (!conditions) {
    const left =
      all || loses === 'nothing' ? shape : loses === 'order' ? withMovedValues(shape) : withSomeValues(shape);
    return dialect.rebuilt(shape, left.fields, rows);
  }
  const left = valuesWhere(shape, conditions);
  return dialect.rebuilt(shape, left.fields, [Math.max(rows[0], leastRowsWhere(shape, left)), rows[1]]);
}

function isTest({ shape }: Traced, rows: Interval): UnmetDemand | undefined {
  const type = plainTypeOf(shape);
  if (type && type !== 'TRUE or FALSE')
    return new UnmetDemand('invalid-condition', `a condition must be TRUE or FALSE for each row, but holds ${type}`);
  const [given, needed] = [shape.kind === 'vector' ? exactCount(shape.length) : undefined, exactCount(rows)];
  return given === undefined || !needed || given === 1 || given === needed
    ? undefined
    : new UnmetDemand(
        'invalid-condition',
        `a condition has ${given} values, but must have 1 or ${needed}, one per row`,
      );
}

function chosen({ table, dialect, by = [], keys = [] }: RowChoice): Dependence {
  const groups = sourcesOf(table, dialect.groupsOf(table.shape));
  return withRowsChosenBy(table.from, uniteSources([sourcesOfAll(by), sourcesOf(table, keys), groups]));
}

export const keepRows = operation<KeptRows>({
  step: 'data-filter',
  dropsRows: ({ all, regroups }) => !all && !regroups,
  demands: ({ table, keys, by = [], tests }) => [
    hasColumns(table, keys),
    ...by.map((one) => tests && isTest(one, tests)),
  ],
  shape: keptRows,
  dependence: chosen,
});

export const sortRows = operation<RowChoice>({
  step: 'data-sort',
  demands: ({ table, keys }) => [hasColumns(table, keys)],
  shape: ({ table: { shape }, dialect }) => dialect.rebuilt(shape, withMovedValues(shape).fields),
  dependence: chosen,
});

export interface Grouping extends Pick<Dataset, 'flavor' | 'classes'> {
  readonly table: Table;
  readonly groups: Names | undefined;
}

/** Groups become sources only where something is computed within them. */
export const groupRows = operation<Grouping>({
  step: 'data-group',
  demands: ({ table, groups }) => [hasColumns(table, groups)],
  shape: ({ table: { shape }, groups, flavor, classes }) =>
    datasetWith(shape.fields, { rows: shape.rows, flavor, groups, classes }),
  dependence: ({ table }) => table.from,
});
