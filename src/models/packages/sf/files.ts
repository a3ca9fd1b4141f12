import { openDataset } from '../../../../lattice/index.js';
import { opaqueReader } from '../../dialects/files/files.js';
import { writer } from '../../dialects/files/writers.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    // A layer without geometry is read as a plain table.
    'st_read read_sf': opaqueReader('dsn:resource, layer, ...', openDataset([], { classes: undefined })),
    'st_write write_sf': writer('obj:data+alias, dsn:resource, layer, ...'),
  },
});
