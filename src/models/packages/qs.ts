import { scalar } from '../../../lattice/index.js';
import { namedListReader, namedListWriter, objectReader, objectWriter } from '../dialects/files/saved-objects.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    qsave: objectWriter('x, file:resource, *', 'qs', scalar('number')),
    qread: objectReader('file:resource, *', 'qs'),
    qsavem: namedListWriter('qs', scalar('number')),
    'qload qreadm': namedListReader('qs'),
  },
});
