import { columnarReader, listedIn } from '../dialects/files/columnar.js';
import { storedAs, writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

export default definePackage({
  secondary: true,
  rows: {
    // Its options say which classes the table gets.
    read_parquet: columnarReader('file:resource, *', 'parquet', listedIn('col_select'), () => ({ classes: undefined })),
    write_parquet: writer('x:data, file:resource, *', { stores: storedAs('parquet') }),
    append_parquet: writer('x:data, file:resource, *', { appends: true }),
  },
});
