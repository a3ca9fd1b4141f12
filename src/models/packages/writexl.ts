import { scalar } from '../../../lattice/index.js';
import { writeContents, writer } from '../dialects/files/files.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    write_xlsx: writer('x:data, path:resource, col_names:flag, format_headers:flag, ...', (call, path) => {
      writeContents(call, path, call.flag('col_names', true) ? 'xlsx' : 'other', call.shape('x'));
      return scalar('string');
    }),
  },
});
