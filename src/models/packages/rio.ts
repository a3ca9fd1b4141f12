/** rio picks a format by the file's ending. */
import {
  allDiffer,
  ATOMIC,
  type Dataset,
  datasetWith,
  type Flavor,
  listedNames,
  mapFields,
  openDataset,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import type { StoredColumn } from '../../project/formats/index.js';
import type { Call } from '../call.js';
import {
  ANY_FLAVOR,
  columnarReading,
  FEATHER_BY_ARROW,
  PARQUET_BY_ARROW,
  type ShippedTables,
} from '../dialects/files/columnar.js';
import { reader, type Reading, readShape, type Stored, UNSEEN_FRAME } from '../dialects/files/files.js';
import { guessingReader } from '../dialects/files/guessed-text.js';
import { jsonReading } from '../dialects/files/json-values.js';
import { labelledReading } from '../dialects/files/labelled-files.js';
import { endingOf, extensionOf } from '../dialects/files/paths.js';
import { detached, savedObject } from '../dialects/files/saved-objects.js';
import { columnAsStored, dbaseReading, readTable, withPlainColumns } from '../dialects/files/stored-tables.js';
import { readTextFile } from '../dialects/files/text-source.js';
import { asText } from '../dialects/files/text-writers.js';
import { readTidySheet } from '../dialects/files/tidy-sheet.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';
import { NESTED } from '../shared/nested.js';

const SEPARATORS = new Map([
  ['csv', ','],
  ['tsv', '\t'],
]);

const TEXT_ENDINGS = ['csv', 'tsv', 'txt'];
const WORKBOOK_ENDINGS = ['xlsx', 'xls'];

/** rio takes the classes off labelled columns. */
const unlabelled = (column: StoredColumn): Shape => (column.hasValueLabels ? ATOMIC : columnAsStored(column));

/** Its versions take different packages for these formats, which agree on the names. */
const namesOnly = ({ fields, rows }: Dataset): Dataset =>
  datasetWith(
    mapFields(fields, (column) => (column.kind === 'vector' ? ATOMIC : column)),
    { flavor: 'data.frame', rows },
  );

const fromColumnar = (format: string, { read }: ShippedTables): Reading<Shape> =>
  columnarReading(format, { flavor: 'data.frame' }, { name: 'rio', read: (file) => namesOnly(read(file)) });

const READINGS = new Map<string, Reading<Shape>>([
  ...(['dta', 'sav', 'sas7bdat', 'xpt'] as const).map(
    (format) => [format, labelledReading(format, 'data.frame', unlabelled)] as const,
  ),
  ['zsav', labelledReading('sav', 'data.frame', unlabelled)],
  ['dbf', dbaseReading(true)],
  ['parquet', fromColumnar('parquet', PARQUET_BY_ARROW)],
  ['feather', fromColumnar('feather', FEATHER_BY_ARROW)],
]);

function importedAsFrame(call: Call, path: Shape): Shape {
  const isPackedText = /\.(csv|tsv)\.(gz|zip)$/.test(endingOf(path));
  const ending = call.has('format') ? '' : isPackedText ? 'csv' : (extensionOf(path) ?? '');
  const reading = READINGS.get(ending);
  const tabular = reading !== undefined || [...TEXT_ENDINGS, ...WORKBOOK_ENDINGS].includes(ending);
  if (call.args.length > 1 + Number(call.has('setclass')) || !(tabular || ending === 'rds' || ending === 'json')) {
    call.readFile(path);
    if (['json', 'yml', 'yaml'].includes(ending)) return NESTED;
    return tabular ? openDataset([], { classes: undefined }) : call.unknown();
  }
  if (ending === 'json') return readShape(call, path, jsonReading(call, true, false)) ?? NESTED;
  if (ending === 'rds')
    return savedObject(call, path).kind === 'dataset' ? openDataset([], ANY_FLAVOR()) : call.unknown();
  if (reading) return readTable(call, path, reading, openDataset([], { flavor: 'data.frame' }));
  if (TEXT_ENDINGS.includes(ending)) return readTextFile(call, path, guessingReader(call, false)) ?? UNSEEN_FRAME;
  const data = readTidySheet(call, path);
  return data.kind === 'dataset' ? withPlainColumns(data, { flavor: 'data.frame' }) : UNSEEN_FRAME;
}

const CLASS_FLAVORS = new Map<string, Flavor>([
  ['data.frame', 'data.frame'],
  ['data.table', 'data.table'],
  ...['tibble', 'tbl', 'tbl_df'].map((name) => [name, 'tibble'] as const),
]);

function importFile(call: Call, path: Shape): Shape {
  const data = importedAsFrame(call, path);
  if (!call.has('setclass') || data.kind !== 'dataset') return data;
  const flavor = CLASS_FLAVORS.get(call.string('setclass') ?? '');
  const names = listedNames(data.fields);
  // Another class is one of arrow's, and a tibble has rules for its names.
  return flavor && allDiffer(names) ? { ...data, flavor } : call.unknown();
}

function exported(call: Call, value: Shape, path: Shape): Stored | undefined {
  const ending = call.args.length === 2 ? (extensionOf(path) ?? '') : '';
  const separator = SEPARATORS.get(ending);
  if (separator) return asText(call, value, { separator, header: true, rowNames: 'none', quoting: 'doubled' });
  return ['rds', 'dta', 'sav', 'xlsx'].includes(ending) ? { format: ending, value: detached(value) } : undefined;
}

export default definePackage({
  traits: { 'makes folders': 'export', 'keeps some values': 'import' },
  rows: {
    import: reader('file:resource, *', importFile),
    export: writer('x:data, file:resource, *', { stores: exported, result: vector('string') }),
  },
});
