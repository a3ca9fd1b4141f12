import { NULL } from '../../../lattice/index.js';
import { opaqueReader } from '../dialects/files/files.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';
import { NESTED } from '../shared/nested.js';

export default definePackage({
  rows: {
    read_yaml: opaqueReader('file:resource, ...', NESTED),
    write_yaml: writer('x, file:resource, ...', { result: NULL }),
  },
});
