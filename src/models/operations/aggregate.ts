/** The operation that reduces each group of rows to a few. */
import {
  type Dataset,
  datasetWith,
  type Fields,
  type Interval,
  type Names,
  withRowsChosenBy,
} from '../../../lattice/index.js';
import { hasColumns } from './demands.js';
import { operation } from './operation.js';
import { sourcesOf, type Table } from './traced.js';

export interface Aggregation extends Pick<Dataset, 'flavor' | 'classes' | 'groups'> {
  /** With each key and each summary already set as a column, under its name in the result. */
  readonly table: Table;
  /** `undefined` when they are not known. */
  readonly keys: Names | undefined;
  /** The keys and summaries, as the result has them. */
  readonly columns: Fields;
  readonly rows?: Interval;
  /** Columns besides the keys that decide the rows: a summary of several values, or one by which they are sorted. */
  readonly rowsFrom?: Names | 'any';
}

export const aggregate = operation<Aggregation>({
  step: 'data-aggregate',
  demands: ({ table, keys }) => [hasColumns(table, keys)],
  shape: ({ columns, rows, flavor, classes, groups }) =>
    datasetWith(columns, { ...(rows && { rows }), flavor, classes, groups }),
  dependence: ({ table, keys, rowsFrom = [] }) =>
    withRowsChosenBy(table.from, sourcesOf(table, keys && rowsFrom !== 'any' ? [...keys, ...rowsFrom] : undefined)),
  describe: ({ keys }) => ({ params: { by: keys } }),
});
