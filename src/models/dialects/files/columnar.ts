/** Binary formats that keep the names and rows of a table. */
import {
  allDiffer,
  ANY_COLUMN,
  ATOMIC,
  type Dataset,
  type DatasetDetails,
  findField,
  type Flavor,
  type Names,
  openDataset,
  type Shape,
  stringsOf,
} from '../../../../lattice/index.js';
import { type ArrowTable, type DataFile, readFeather, readParquet } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { mayBeGiven } from '../../shared/cells.js';
import { keepColumns } from '../../shared/columns.js';
import { reader, type Reading, writtenDataset } from './files.js';
import { datasetOf, readTable, columnAsStored, withPlainColumns } from './stored-tables.js';
import { storedAs, writer } from './writers.js';

/** What a reader's options leave of the whole table; `undefined` if that is not followed. */
type Narrowing = (call: Call, whole: Dataset) => Shape | undefined;

/** For options that read only a part, in a way that is not followed. */
export const unlessGiven =
  (...formals: Names): Narrowing =>
  (call, whole) =>
    formals.some((formal) => call.has(formal)) ? undefined : whole;

/** For a formal that lists the names of the columns to read, in their order. */
export const listedIn =
  (formal: string): Narrowing =>
  (call, whole) => {
    if (!mayBeGiven(call, formal)) return whole;
    const names = call.strings(formal);
    return names?.length && allDiffer(names) ? keepColumns(whole, names) : undefined;
  };

/** How the shipped files of a format are read. The name tells it from other ways. */
export interface ShippedTables {
  readonly name: string;
  readonly read: (file: DataFile) => Dataset;
}

export const columnarReading = (format: string, details: DatasetDetails, shipped?: ShippedTables): Reading<Shape> => ({
  key: [format, shipped?.name],
  shipped: shipped?.read,
  written(contents) {
    const written = writtenDataset(contents, format);
    return written && withPlainColumns(written, details, ANY_COLUMN);
  },
});

/** A format that keeps names and rows. */
export function columnarReader(
  signature: string,
  format: string,
  narrowed: Narrowing,
  details: (call: Call) => DatasetDetails,
  shipped?: ShippedTables,
): Model {
  return reader(signature, (call, path) => {
    const unseen = openDataset([], details(call));
    return readTable(call, path, columnarReading(format, details(call), shipped), unseen, (whole) =>
      call.flag('as_data_frame', true) === true ? (narrowed(call, whole) ?? unseen) : call.unknown(),
    );
  });
}

export const columnarWriter = (signature: string, format: string): Model =>
  writer(signature, { stores: storedAs(format) });

/** Arrow restores the class and the groups that the written table had. */
export const ANY_FLAVOR = (): DatasetDetails => ({ classes: undefined, groups: undefined });

const savedMember = (saved: Shape | undefined, name: string): Shape | undefined =>
  saved?.kind === 'list' ? findField(saved.fields, name)?.shape : undefined;

/** Those of the attributes that arrow has saved which change what kind of value this is. */
const savedKind = (saved: Shape | undefined): Shape[] =>
  ['class', 'dim', '.group_vars'].flatMap((name) => savedMember(savedMember(saved, 'attributes'), name) ?? []);

const SAVED_FLAVORS = new Map<string, Flavor>([
  ['', 'tibble'],
  ['tbl_df tbl data.frame', 'tibble'],
  ['data.frame', 'data.frame'],
  ['data.table data.frame', 'data.table'],
]);

/** Arrow gives a tibble, and then puts back the attributes that the table and its columns had in R. */
function restored(table: ArrowTable): Dataset {
  const { saved } = table;
  if (saved === null)
    return datasetOf(table, ANY_FLAVOR(), ({ type }) =>
      columnAsStored({ name: '', type: type === 'other' ? type : 'atomic' }),
    );
  const flavor = SAVED_FLAVORS.get(
    savedKind(saved)
      .map((attribute) => stringsOf(attribute)?.join(' ') ?? '?')
      .join(),
  );
  const columns = savedMember(saved, 'columns');
  return datasetOf(table, flavor ? { flavor } : ANY_FLAVOR(), (column) => {
    const [classes, other] = savedKind(savedMember(columns, column.name));
    const isAsStored = ['Date', 'POSIXct', 'factor'].some((name) => !other && stringsOf(classes)?.includes(name));
    return !classes || isAsStored || column.type === 'other' ? columnAsStored(column) : other ? ANY_COLUMN : ATOMIC;
  });
}

export const PARQUET_BY_ARROW: ShippedTables = { name: 'arrow', read: (file) => restored(readParquet(file)) };
export const FEATHER_BY_ARROW: ShippedTables = { name: 'arrow', read: (file) => restored(readFeather(file)) };
