import { constant, lengthOf } from '../../../lattice/index.js';
import { fetching } from '../dialects/files/file-system.js';
import { below } from '../dialects/files/paths.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    pb_download: fetching('file, dest:resource, repo, tag, overwrite:flag, ...', (call) => {
      const destination = call.shape('dest', constant('.'));
      const files = lengthOf(destination)[0] > 1 ? [] : (call.strings('file') ?? ['*']);
      return files.length === 0 ? [destination] : files.map((file) => below(destination, file));
    }),
  },
});
