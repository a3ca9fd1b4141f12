/** Operations that turn columns into rows, and rows into columns. */
import {
  ANY_COUNT,
  atMost,
  certainNames,
  columnSources,
  type Dataset,
  type Dependence,
  exactly,
  type Fields,
  fieldShape,
  hasField,
  INDEPENDENT,
  type Interval,
  isClosed,
  listedNames,
  mapFields,
  mixtureOf,
  multiplyCounts,
  type Names,
  NO_SOURCES,
  type Sources,
  uniteSources,
  withAnyColumnFrom,
  withColumnSources,
  withOtherNames,
  withOtherValues,
  withRowsChosenBy,
  withSomeValues,
} from '../../../lattice/index.js';
import { sideBySide } from '../shared/unique-columns.js';
import { areDistinct, hasColumns, haveOneType, type UnmetDemand } from './demands.js';
import { operation } from './operation.js';
import { sourcesOf, type Table } from './traced.js';

interface Reshaping {
  readonly table: Table;
  /** The columns that stay, under their names. */
  readonly ids: Fields;
  /** Columns that must exist. */
  readonly needs?: Names;
  /** The table in the dialect's classes. It gets the ids and then the new columns, and may put them in another order. */
  readonly layout: (fields: Fields, rows: Interval) => Dataset;
}

export interface Lengthening extends Reshaping {
  /** The columns whose cells may be stacked; `undefined` for any. */
  readonly measured: Names | undefined;
  /** The new columns that say where a cell came from. They owe nothing to its value. */
  readonly labels: Fields;
  /** The new columns that hold the cells. */
  readonly values: Fields;
  /** The measured columns behind each of those, if they are not all of them. */
  readonly stacks?: ReadonlyMap<string, Names>;
  /** How many rows each one becomes; `undefined` when that is not known. */
  readonly times: number | undefined;
  /** The measured cells decide the rows: missing ones are dropped, or each brings rows of its own. */
  readonly cellsChooseRows?: boolean;
  /** Columns that are stacked into one without conversion. */
  readonly alike?: Names;
  /** A new column must not have the name of one that stays. */
  readonly distinct?: boolean;
}

/** Names that clash get repaired, and can no longer be told apart. */
const keepsNames = (result: Dataset, ...parts: readonly Fields[]): boolean =>
  parts.every((part) => certainNames(part).every((name) => hasField(result.fields, name)));

function lengthened(plan: Lengthening, result: Dataset): Dependence {
  const { table, ids, labels, values, stacks } = plan;
  if (!keepsNames(result, ids, labels, values)) return mixtureOf(sourcesOf(table));
  const measured = sourcesOf(table, plan.measured);
  const cellsOf = (name: string): Sources => (stacks?.has(name) ? sourcesOf(table, stacks.get(name)) : measured);
  const before = values.exact ? table.from : withAnyColumnFrom(table.from, measured);
  const after = withColumnSources(before, [
    ...certainNames(ids).map((name) => [name, columnSources(table.from, name)] as const),
    ...certainNames(labels).map((name) => [name, NO_SOURCES] as const),
    ...certainNames(values).map((name) => [name, cellsOf(name)] as const),
  ]);
  return plan.cellsChooseRows ? withRowsChosenBy(after, measured) : after;
}

function canStack({ table, needs, alike = [], distinct, ...parts }: Lengthening): (UnmetDemand | undefined)[] {
  const stacked = alike.map((name) => ({ label: `\`${name}\``, shape: fieldShape(table.shape.fields, name) }));
  const names = distinct ? [parts.ids, parts.labels, parts.values].flatMap(certainNames) : [];
  return [
    hasColumns(table, needs),
    haveOneType(stacked, 'stacked in one column'),
    areDistinct(names, 'give the new one another name'),
  ];
}

export const lengthen = operation<Lengthening>({
  step: 'data-reshape',
  demands: canStack,
  shape({ table, ids, labels, values, times, cellsChooseRows, layout }) {
    const rows = times === undefined ? ANY_COUNT : multiplyCounts(table.shape.rows, exactly(times));
    const result = layout(
      sideBySide(ids, labels, mapFields(values, withOtherValues)),
      cellsChooseRows ? atMost(rows) : rows,
    );
    return cellsChooseRows ? withSomeValues(result) : result;
  },
  dependence: lengthened,
});

export interface Widening extends Reshaping {
  /** The columns whose values name the new ones; `undefined`, here and below, for any. */
  readonly namesFrom: Names | undefined;
  /** The columns whose cells fill them. */
  readonly valuesFrom: Names | undefined;
  /** The new columns, as far as they are known. */
  readonly values: Fields;
  /** Other columns that choose the rows that count. */
  readonly rowsFrom?: Names | 'any';
  /** By default, one for each combination of the ids that occurs. */
  readonly rows?: Interval;
}

/** Which columns there are depends on the values of `namesFrom`. That holds for the whole table, as its rows do. */
function widened(plan: Widening, result: Dataset): Dependence {
  const { table, ids, rowsFrom = [] } = plan;
  if (!keepsNames(result, ids)) return mixtureOf(sourcesOf(table));
  const cells = sourcesOf(table, plan.valuesFrom);
  const idNames = ids.entries.map(({ name }) => name);
  const before = isClosed(ids)
    ? { ...INDEPENDENT, rest: cells, rows: table.from.rows }
    : withAnyColumnFrom(table.from, cells);
  const own = ids.entries.map(
    ({ name, optional }) =>
      [name, uniteSources([columnSources(table.from, name), optional ? cells : NO_SOURCES])] as const,
  );
  const keys =
    isClosed(ids) && plan.namesFrom && rowsFrom !== 'any' ? [...idNames, ...plan.namesFrom, ...rowsFrom] : undefined;
  return withRowsChosenBy(withColumnSources(before, own), sourcesOf(table, keys));
}

export const widen = operation<Widening>({
  step: 'data-reshape',
  demands: ({ table, needs }) => [hasColumns(table, needs)],
  shape({ table, ids, values, rows, layout }) {
    const [least, most] = table.shape.rows;
    const fields = sideBySide(mapFields(ids, withSomeValues), mapFields(values, withOtherValues));
    const others = isClosed(ids) && values.otherNames ? [...listedNames(ids), ...values.otherNames] : undefined;
    return layout(withOtherNames(fields, others), rows ?? [Math.min(least, 1), Math.max(most, 1)]);
  },
  dependence: widened,
});
