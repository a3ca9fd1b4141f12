import { NULL } from '../../../lattice/index.js';
import { fetching } from '../dialects/files/file-system.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    req_perform: fetching('req, path:resource, ...', (call) => [call.shape('path', NULL)]),
  },
});
