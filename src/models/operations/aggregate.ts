/** The operation that reduces each group of rows to a few. */
import {
  columnSources,
  type Dataset,
  datasetWith,
  type Fields,
  type Interval,
  type Names,
  wholeInputs,
  withMovedValues,
  withRowsChosenBy,
  withRowsOf,
  withSomeValues,
} from '../../../lattice/index.js';
import { sortedByColumn, type Sorting } from '../shared/distinct.js';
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
  /** The order of the groups, if each surely gives a row. */
  readonly order?: 'appearance' | Sorting;
}

function aggregated({ columns, rows, flavor, classes, groups, keys, order }: Aggregation): Dataset {
  const result = datasetWith(columns, { ...(rows && { rows }), flavor, classes, groups });
  if (!order) return withSomeValues(result);
  return order === 'appearance' ? result : sortedByColumn(withMovedValues(result), keys?.[0], order);
}

export const aggregate = operation<Aggregation>({
  step: 'data-aggregate',
  demands: ({ table, keys }) => [hasColumns(table, keys)],
  shape: aggregated,
  dependence({ table, keys, rowsFrom = [] }) {
    const by = sourcesOf(table, keys && rowsFrom !== 'any' ? [...keys, ...rowsFrom] : undefined);
    const summaries =
      rowsFrom === 'any' ? [] : rowsFrom.flatMap((name) => wholeInputs(columnSources(table.from, name)));
    return withRowsOf(withRowsChosenBy(table.from, by), summaries);
  },
  describe: ({ keys }) => ({ params: { by: keys } }),
});
