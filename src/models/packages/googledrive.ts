import { constant, NULL } from '../../../lattice/index.js';
import { fetching } from '../dialects/files/file-system.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    drive_download: fetching('file, path:resource, type, overwrite:flag, verbose', (call) => {
      const path = call.shape('path', NULL);
      if (path.kind !== 'null') return [path];
      // It keeps its name on the drive, which an id or a URL does not tell.
      return [constant(/(?:^|\/)([^/]+\.\w+)$/.exec(call.string('file') ?? '')?.[1] ?? './*')];
    }),
  },
});
