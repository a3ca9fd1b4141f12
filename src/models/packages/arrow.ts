import { ANY_FLAVOR, columnarReader, columnarWriter } from '../dialects/files/columnar.js';
import { definePackage } from '../model.js';

const ARROW_READER = 'file:resource, col_select:quoted, as_data_frame:flag, ...';

export default definePackage({
  rows: {
    read_parquet: columnarReader(ARROW_READER, 'parquet', ['col_select'], ANY_FLAVOR),
    read_feather: columnarReader(ARROW_READER, 'feather', ['col_select'], ANY_FLAVOR),
    write_parquet: columnarWriter('x:data+alias, sink:resource, ...', 'parquet'),
    write_feather: columnarWriter('x:data+alias, sink:resource, ...', 'feather'),
  },
});
