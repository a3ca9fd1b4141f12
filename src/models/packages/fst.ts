import { columnarReader, columnarWriter, listedIn } from '../dialects/files/columnar.js';
import { definePackage } from '../model.js';
import { withRows } from '../shared/columns.js';

export default definePackage({
  rows: {
    'read_fst read.fst': columnarReader(
      'path:resource, *',
      'fst',
      (call, whole) => listedIn('columns')(call, call.has('from') || call.has('to') ? withRows(whole) : whole),
      (call) => {
        const asTable = call.flag('as.data.table', false);
        return { flavor: asTable === undefined ? undefined : asTable ? 'data.table' : 'data.frame' };
      },
    ),
    'write_fst write.fst': columnarWriter('x:data+alias, path:resource, *', 'fst'),
  },
});
