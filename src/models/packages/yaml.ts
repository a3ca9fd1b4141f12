import { NULL } from '../../../lattice/index.js';
import { opaqueReader, opaqueWriter } from '../dialects/files/files.js';
import { definePackage } from '../model.js';
import { NESTED } from '../shared/nested.js';

export default definePackage({
  rows: {
    read_yaml: opaqueReader('file:resource, ...', NESTED),
    write_yaml: opaqueWriter('x, file:resource, ...', () => NULL),
  },
});
