/** Operations that add, replace or remove columns. */
import {
  allSources,
  columnSources,
  type Dataset,
  type Dependence,
  exactNames,
  indirectly,
  isClosed,
  type Names,
  type Sources,
  uniteSources,
  withAnyColumnFrom,
  withColumnSources,
  withMergedSources,
  withRowsChosenBy,
} from '../../../lattice/index.js';
import { rowCountOf } from '../shared/columns.js';
import { fillsRows } from './demands.js';
import type { Dialect } from './dialect.js';
import { operation } from './operation.js';
import { sourcesOf, sourcesOfAll, type Table, type Traced } from './traced.js';

interface Assignment {
  readonly table: Table;
  readonly dialect: Dialect;
  /** What chooses the cells that change, if the others keep their values. */
  readonly where?: readonly Traced[];
  /** A value must have one element, or one for each row. */
  readonly fills?: boolean;
}

export interface ColumnAssignment extends Assignment {
  /** `undefined` when it is not known. */
  readonly name: string | undefined;
  readonly value: Traced;
}

export interface ColumnsAssignment extends Assignment {
  /** Each of its columns is set. */
  readonly values: Table;
}

function afterWriting(
  { table, where }: Omit<Assignment, 'dialect'>,
  name: string,
  written: Sources,
  surely = true,
): Sources {
  if (surely && !where) return written;
  return uniteSources([written, columnSources(table.from, name), indirectly(sourcesOfAll(where ?? []))]);
}

const afterWritingAnywhere = ({ table, where = [] }: Omit<Assignment, 'dialect'>, written: Sources): Dependence =>
  withAnyColumnFrom(table.from, uniteSources([written, indirectly(sourcesOfAll(where))]));

export const setColumn = operation<ColumnAssignment>({
  step: 'data-mutate',
  keepsRows: true,
  demands: ({ table, value, fills }) => (fills ? [fillsRows(rowCountOf(value.shape), table.shape.rows)] : []),
  shape: ({ table: { shape }, dialect, name, value }) =>
    dialect.rebuilt(shape, dialect.withColumn(shape.fields, name, value.shape)),
  dependence(plan) {
    const { table, name, value } = plan;
    if (name === undefined) return afterWritingAnywhere(plan, sourcesOf(value));
    return withColumnSources(table.from, [[name, afterWriting(plan, name, sourcesOf(value))]]);
  },
});

export const setColumns = operation<ColumnsAssignment>({
  step: 'data-mutate',
  keepsRows: true,
  demands: ({ table, values, fills }) => (fills ? [fillsRows(values.shape.rows, table.shape.rows)] : []),
  shape: ({ table: { shape }, dialect, values }) =>
    dialect.rebuilt(shape, dialect.withColumns(shape.fields, values.shape.fields)),
  dependence(plan) {
    const { shape, from } = plan.values;
    const before = isClosed(shape.fields) ? plan.table.from : afterWritingAnywhere(plan, allSources(from));
    return withColumnSources(
      before,
      shape.fields.entries.map(({ name, optional }) => [
        name,
        afterWriting(plan, name, allSources(from, [name]), !optional),
      ]),
    );
  },
});

export interface CellAssignment extends Pick<Assignment, 'table' | 'where'> {
  /** The columns that are written, in order; `undefined` for any. */
  readonly columns: () => Names | undefined;
  /** A table or a list with a member for each column gives each its own. */
  readonly value: Traced;
  /** `where` may reach past the last row, and so add rows. */
  readonly grows?: boolean;
  readonly result: Dataset;
}

function writtenCells(plan: CellAssignment): Dependence {
  const { value } = plan;
  const names = plan.columns();
  if (!names) return afterWritingAnywhere(plan, sourcesOf(value));
  const members =
    value.shape.kind === 'dataset' || value.shape.kind === 'list' ? exactNames(value.shape.fields) : undefined;
  let whole: Sources | undefined;
  const written = (at: number): Sources => {
    const member = members?.length === names.length ? members[at] : undefined;
    return member ? sourcesOf(value, [member]) : (whole ??= sourcesOf(value));
  };
  return withMergedSources(
    plan.table.from,
    names.map((name, at) => [name, afterWriting(plan, name, written(at))]),
  );
}

/** Assignment to rows and columns that indices choose. */
export const setCells = operation<CellAssignment>({
  step: 'data-mutate',
  keepsRows: true,
  shape: ({ result }) => result,
  dependence: (plan) => withRowsChosenBy(writtenCells(plan), sourcesOfAll((plan.grows && plan.where) || [])),
});
