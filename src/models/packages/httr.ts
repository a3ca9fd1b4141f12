import { fetching } from '../dialects/files/file-system.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    write_disk: fetching('path:resource, overwrite:flag', (call) => [call.shape('path')]),
  },
});
