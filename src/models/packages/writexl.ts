import { scalar } from '../../../lattice/index.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    write_xlsx: writer('x:data, path:resource, col_names:flag, format_headers:flag, ...', {
      stores: (call, value) => (call.flag('col_names', true) ? { format: 'xlsx', value } : undefined),
      result: scalar('string'),
    }),
  },
});
