import { ATOMIC, openDataset } from '../../../../lattice/index.js';
import { opaqueReader } from '../../dialects/files/files.js';
import { definePackage } from '../../model.js';

/** These mask haven's, and turn labelled columns into factors. */
export default definePackage({
  secondary: true,
  rows: {
    'read_spss read_stata read_sas': opaqueReader('path:resource, ...', openDataset([], {}, ATOMIC)),
  },
});
