import {
  constant,
  type Dataset,
  listedNames,
  loosen,
  openDataset,
  sameItems,
  type Shape,
  stringOf,
  unknown,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import {
  ANY_FLAVOR,
  columnarReader,
  columnarWriter,
  FEATHER_BY_ARROW,
  PARQUET_BY_ARROW,
  type ShippedTables,
} from '../dialects/files/columnar.js';
import { opaqueReader, reader } from '../dialects/files/files.js';
import { pickedColumns } from '../dialects/files/stored-tables.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage, type Model } from '../model.js';
import { withFields } from '../shared/columns.js';

/** The chosen columns keep their old names. Formats differ on whether they come in the order of the file. */
function selected(call: Call, whole: Dataset): Dataset | undefined {
  if (call.dots.some(({ name }) => name !== 'mmap')) return undefined;
  const picked = pickedColumns(call, whole.fields);
  if (!picked) return whole;
  const { fields, selection } = picked;
  const inFileOrder =
    selection.ordered &&
    sameItems(
      listedNames(fields),
      selection.picks.map(({ field }) => field.name),
    );
  return withFields(whole, inFileOrder ? fields : loosen(fields));
}

const tableReader = (format: string, shipped: ShippedTables): Model =>
  columnarReader('file:resource, col_select:quoted, as_data_frame:flag, ...', format, selected, ANY_FLAVOR, shipped);

const textReader = opaqueReader('file:resource, col_select:quoted, as_data_frame:flag, *', (call) =>
  call.flag('as_data_frame', true) ? openDataset([], ANY_FLAVOR()) : call.unknown(),
);

/** dplyr's verbs give further queries of it, and steps, until `collect()` gives a table. */
const LAZY_TABLE = unknown('a dataset of arrow, which is no table until it is collected');

/** The path is most often that of a folder, all of whose files are read. */
function openDatasetAt(call: Call, path: Shape): Shape {
  const folder = stringOf(path);
  const files = folder === undefined ? undefined : call.listFiles(path, { recursive: true, keeps: () => true });
  if (folder !== undefined && files?.length) for (const file of files) call.readFile(constant(`${folder}/${file}`));
  else call.readFile(path);
  return LAZY_TABLE;
}

export default definePackage({
  traits: { 'makes folders': 'write_dataset' },
  rows: {
    read_parquet: tableReader('parquet', PARQUET_BY_ARROW),
    'read_feather read_ipc_file': tableReader('feather', FEATHER_BY_ARROW),
    'read_csv_arrow read_csv2_arrow read_tsv_arrow read_delim_arrow read_json_arrow': textReader,
    'open_dataset open_csv_dataset open_tsv_dataset open_delim_dataset': reader('sources:resource, *', openDatasetAt),
    write_parquet: columnarWriter('x:data+alias, sink:resource, ...', 'parquet'),
    'write_feather write_ipc_file': columnarWriter('x:data+alias, sink:resource, ...', 'feather'),
    write_csv_arrow: writer('x:data+alias, sink:resource, file:resource, *'),
    write_dataset: writer('dataset:data, path:resource, *'),
  },
});
