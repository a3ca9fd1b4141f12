import { NULL, orNull } from '../../../lattice/index.js';
import { opaqueReader, UNSEEN_FRAME } from '../dialects/files/files.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

export default definePackage({
  secondary: true,
  rows: {
    'read.xlsx read.xlsx2': opaqueReader('file:resource, sheetIndex, sheetName, ...', (call) =>
      call.dots.some(({ name }) => name === 'as.data.frame') ? call.unknown() : orNull(UNSEEN_FRAME),
    ),
    'write.xlsx write.xlsx2': writer('x:data, file:resource, sheetName, ...', { result: NULL }),
  },
});
