import { constant, NULL } from '../../../lattice/index.js';
import { fetching } from '../dialects/files/file-system.js';
import { below } from '../dialects/files/paths.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    osf_download: fetching('x, path:resource, recurse, conflicts, verbose:flag, progress:flag', (call) => {
      const folder = call.shape('path', NULL);
      return [below(folder.kind === 'null' ? constant('.') : folder, '*')];
    }),
  },
});
