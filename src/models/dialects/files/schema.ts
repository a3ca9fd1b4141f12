/** The columns of a data file as it stores them, whichever function a script reads it with. */
import type { Dataset, Element, Shape } from '../../../../lattice/index.js';
import { formatEnding } from '../../../project/data-file.js';
import {
  type DataFile,
  DataProblem,
  inspectFile,
  packedMember,
  readDbase,
  readFeather,
  readGeoJson,
  readJson,
  readJsonLines,
  readParquet,
  readRData,
  readRds,
  readWorkbook,
  type StoredTable,
  zipMembers,
} from '../../../project/formats/index.js';
import { simplified } from './json-values.js';
import { LABELLED_FORMATS } from './labelled-files.js';
import { tableInSheet, tableInText } from './schema-text.js';
import { datasetOf } from './stored-tables.js';

export interface SchemaColumn {
  readonly name: string;
  /** `any` where the file leaves doubt, or the column is no vector. */
  readonly type: Element;
}

type TableReader = (file: DataFile) => Shape | undefined;

const stored =
  (read: (file: DataFile) => StoredTable): TableReader =>
  (file) =>
    datasetOf(read(file), {});

function firstSheet(file: DataFile): Dataset | undefined {
  const sheet = readWorkbook(file).sheet(0);
  return sheet && tableInSheet(sheet);
}

function onlyVariable(file: DataFile): Shape | undefined {
  const [only, other] = readRData(file);
  return other ? undefined : only?.shape;
}

function jsonRecords(file: DataFile): Shape | undefined {
  const { items } = readJson(file);
  return items && simplified(items, false);
}

const READERS: readonly (readonly [endings: string, read: TableReader])[] = [
  ['csv tsv tab txt dat psv', tableInText],
  ['xlsx xlsm xls', firstSheet],
  ['dta', stored(LABELLED_FORMATS.dta)],
  ['sav zsav', stored(LABELLED_FORMATS.sav)],
  ['sas7bdat', stored(LABELLED_FORMATS.sas7bdat)],
  ['xpt', stored(LABELLED_FORMATS.xpt)],
  ['parquet pq', stored(readParquet)],
  ['feather arrow ipc', stored(readFeather)],
  ['dbf', stored(readDbase)],
  ['geojson', stored(readGeoJson)],
  ['json', jsonRecords],
  ['jsonl ndjson', (file) => simplified(readJsonLines(file), false)],
  ['rds', readRds],
  ['rda rdata', onlyVariable],
];

function tableIn(file: DataFile, name: string): Shape | undefined {
  const ending = formatEnding(name);
  if (ending === 'zip') {
    const [only = ''] = zipMembers(file);
    if (/\.zip$/i.test(only)) throw new DataProblem('holds another archive');
    return tableIn(packedMember(file, 'only'), only);
  }
  if (ending === 'shp') throw new DataProblem('has its columns in the .dbf file of the same name');
  const read = READERS.find(([endings]) => endings.split(' ').includes(ending))?.[1];
  if (!read) throw new DataProblem('has no ending of a format whose columns can be read');
  return read(file);
}

/**
 * The columns of the file's table, or what is wrong with it. The format goes by the ending of `name`, before any .gz,
 * .bz2 or .xz. A workbook gives its first sheet, and a zip archive its only member.
 */
export const schemaOf = (file: DataFile, name: string): SchemaColumn[] | DataProblem =>
  inspectFile(file, () => {
    const table = tableIn(file, name);
    if (table?.kind !== 'dataset' || !table.fields.exact)
      throw new DataProblem('holds no single table whose columns are certain');
    return table.fields.entries.map(({ name, shape }) => ({
      name,
      type: shape.kind === 'vector' ? shape.element : 'any',
    }));
  });
