import { ANY_COLUMN, type Dataset, type DatasetDetails, type Shape } from '../../../lattice/index.js';
import { readParquet } from '../../project/formats/arrow/parquet.js';
import type { Call } from '../call.js';
import { columnarReader, listedIn, type ShippedTables } from '../dialects/files/columnar.js';
import { datasetOf, withPlainColumns } from '../dialects/files/stored-tables.js';
import { storedAs, writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

/** Its options, which a session can set too, say which classes the table gets. */
const ANY_CLASSES: DatasetDetails = { classes: undefined };

const SHIPPED: ShippedTables = { name: 'nanoparquet', read: (file) => datasetOf(readParquet(file), ANY_CLASSES) };

/** The options also say whether Arrow's schema makes factors. */
const narrowed = (call: Call, whole: Dataset): Shape | undefined =>
  listedIn('col_select')(call, call.has('options') ? withPlainColumns(whole, whole, ANY_COLUMN) : whole);

export default definePackage({
  secondary: true,
  rows: {
    read_parquet: columnarReader('file:resource, *', 'parquet', narrowed, () => ANY_CLASSES, SHIPPED),
    write_parquet: writer('x:data, file:resource, *', { stores: storedAs('parquet') }),
    append_parquet: writer('x:data, file:resource, *', { appends: true }),
  },
});
