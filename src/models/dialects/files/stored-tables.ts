/** Tables in binary formats, whose header gives names, types and rows. */
import {
  ATOMIC,
  type Dataset,
  dataset,
  type DatasetDetails,
  type Fields,
  optionOf,
  type Shape,
  unknown,
  vector,
  withDistinct,
} from '../../../../lattice/index.js';
import { readDbase, type StoredColumn, type StoredTable, type StoredType } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { everything, intersection, selectedFields, type Selection } from '../../operations/selection.js';
import { withFieldNames, withFields } from '../../shared/columns.js';
import { makeUniqueNames } from '../../shared/names.js';
import { selectFormal } from '../tidy/select/evaluate.js';
import { NUMBERS, STRINGS, textColumn } from './cells.js';
import { type Reading, readShape } from './files.js';
import { flatColumns, withOtherColumns } from './text-source.js';

/** For a vector whose class is left open, as that of `haven_labelled` or `integer64`. */
const CLASSED = {
  number: vector('number', undefined, { classes: undefined }),
  string: vector('string', undefined, { classes: undefined }),
};

const COLUMNS: Readonly<Record<StoredType, Shape>> = {
  number: NUMBERS,
  int64: CLASSED.number,
  string: STRINGS,
  bool: vector('bool'),
  factor: vector('factor'),
  date: vector('date'),
  time: ATOMIC,
  atomic: ATOMIC,
  other: unknown('a column of the file that may be a list or a table'),
};

/** The column that a reader gives which keeps types as they are stored. */
export function columnAsStored({ type, hasValueLabels }: StoredColumn): Shape {
  if (!hasValueLabels) return COLUMNS[type];
  return type === 'number' || type === 'string' ? CLASSED[type] : ATOMIC;
}

const withStoredValues = (column: Shape, { type, distinct }: StoredColumn): Shape =>
  column.kind === 'vector' && column.element === type && (type === 'number' || type === 'string')
    ? withDistinct(column, distinct)
    : column;

export const datasetOf = ({ columns, rows }: StoredTable, details: DatasetDetails, column = columnAsStored): Dataset =>
  dataset(
    columns.map((stored) => ({ name: stored.name, shape: withStoredValues(column(stored), stored) })),
    { ...details, rows },
  );

/** What is left of a dataset in a format that keeps its names and rows but has types of its own. */
export function withPlainColumns(data: Dataset, details: DatasetDetails, shape: Shape = ATOMIC): Dataset {
  const { columns, all } = flatColumns(data);
  const result = dataset(
    columns.map(({ name }) => ({ name, shape })),
    { rows: data.rows, ...details },
  );
  return all ? result : withOtherColumns(result, shape);
}

/** Gives `finish` the table in the file, or `unseen`, unless the reader stops. */
export function readTable(
  call: Call,
  path: Shape,
  reading: Reading<Shape> | undefined,
  unseen: Dataset,
  finish: (table: Dataset) => Shape = (table) => table,
): Shape {
  const data = readShape(call, path, reading);
  return data?.kind === 'unreachable' ? data : finish((data && optionOf(data, 'dataset')) ?? unseen);
}

/** What `col_select` picks, for readers that ignore the new names in it. `undefined` if it is absent or NULL. */
export function pickedColumns(call: Call, known: Fields): { fields: Fields; selection: Selection } | undefined {
  const code = call.arg('col_select')?.code?.expr;
  if (!call.has('col_select') || (code?.kind === 'literal' && code.type === 'null')) return undefined;
  const { fields, selection } = selectFormal(call, known, 'col_select');
  return { fields: selectedFields(fields, intersection(everything(fields), selection)), selection };
}

/** As `data.frame()` repairs them. */
export const withSyntacticNames = (data: Dataset): Dataset =>
  withFields(data, withFieldNames(data.fields, makeUniqueNames(data.fields.entries.map(({ name }) => name))));

/** As foreign reads a dBASE file. It takes what follows the fields of a padded header for more of them. */
export const dbaseReading = (keepsStrings: boolean | undefined): Reading<Shape> => ({
  key: ['foreign dbf', keepsStrings],
  shipped(file) {
    const table = readDbase(file);
    const strings = textColumn(keepsStrings === undefined ? null : !keepsStrings);
    const column = (stored: StoredColumn): Shape => (stored.type === 'string' ? strings : columnAsStored(stored));
    return table.isPadded ? undefined : withSyntacticNames(datasetOf(table, { flavor: 'data.frame' }, column));
  },
});
