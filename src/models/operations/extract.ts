/** Operations that leave a table's cells as they are: they convert it, take a column out, or tell of it. */
import {
  COLUMN_NAMES,
  INDEPENDENT,
  indirectly,
  isKind,
  mayBeKind,
  mixtureOf,
  type Names,
  outsideSample,
  NO_SOURCES,
  type Shape,
  source,
  uniteSources,
} from '../../../lattice/index.js';
import { assumeAtomic } from '../shared/items.js';
import { hasColumns } from './demands.js';
import { operation } from './operation.js';
import { sourcesOf, sourcesOfAll, type Table, type Traced } from './traced.js';

export interface Recasting {
  readonly table: Traced;
  readonly result: Shape;
}

/** The same cells under the same names, in the same order, with another class or other attributes. */
export const recast = operation<Recasting, Shape>({
  shape: ({ result }) => result,
  dependence: ({ table }) => table.from,
});

export interface ColumnTaking {
  readonly table: Table;
  /** The columns that it may be; `undefined` for any. */
  readonly among: Names | undefined;
  readonly result: Shape;
  /** A name that is no column is an error. */
  readonly required?: boolean;
}

export const takeColumn = operation<ColumnTaking, Shape>({
  demands: ({ table, among, required }) => (required ? [hasColumns(table, among)] : []),
  shape: ({ result }) => result,
  dependence: ({ table, among }) => ({ ...INDEPENDENT, rest: sourcesOf(table, among), rows: table.from.rows }),
});

export interface Inspection {
  readonly table: Traced;
  /** The columns whose cells count, or `undefined` for all. The rows, and the names of the columns, always do. */
  readonly cells: Names | undefined;
  /** It tells of the rows alone. */
  readonly ignoresNames?: boolean;
  readonly result: Shape;
}

/** A value that describes the table: its size, its names, a summary. */
export const inspect = operation<Inspection, Shape>({
  shape: ({ result }) => result,
  dependence({ table, cells, ignoresNames }) {
    const { shape, arg } = table;
    const namesVary =
      arg && !ignoresNames && mayBeKind(shape, 'dataset') && !(shape.kind === 'dataset' && shape.fields.exact);
    return mixtureOf(
      uniteSources([sourcesOf(table, cells), namesVary ? indirectly(source(arg, COLUMN_NAMES)) : NO_SOURCES]),
    );
  },
});

export interface CellTaking {
  /** What the cells come from. */
  readonly values: readonly Traced[];
  /** The indices, conditions or groups that choose among them. */
  readonly by: readonly Traced[];
  /** The one of those whose rows the result has; by default, all. */
  readonly sample?: Traced;
  /** It has only some of them. */
  readonly drops?: boolean;
  readonly result: Shape;
}

/** Cells that keep no column of their own, as in `x[i]`, `x[i] <- v` and `tapply(x, g, f)`. */
export const takeCells = operation<CellTaking, Shape>({
  shape: ({ result }) => result,
  dropsRows: ({ drops }) => drops === true,
  dependence({ values, by, sample }) {
    const helpers = sample ? [...values, ...by].filter((one) => one !== sample) : [];
    const choice = uniteSources([indirectly(sourcesOfAll(by)), outsideSample(helpers.map(({ from }) => from))]);
    const all = mixtureOf(uniteSources([sourcesOfAll(values), choice]));
    // An item of a list has a size of its own.
    if (!values.every(({ shape }) => isKind(assumeAtomic(shape), 'vector', 'matrix', 'null'))) return all;
    return { ...all, rows: uniteSources([choice, ...values.map(({ from }) => from.rows)]) };
  },
});
