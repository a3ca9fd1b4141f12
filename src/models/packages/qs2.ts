import { anyField, isKind, NULL, type Shape } from '../../../lattice/index.js';
import { namedListReader, namedListWriter, objectReader, objectWriter } from '../dialects/files/saved-objects.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

/** The format qdata leaves out functions, code and environments, wherever they stand. */
const isPlainData = (shape: Shape): boolean =>
  shape.kind === 'dataset' ? isKind(anyField(shape.fields), 'vector') : shape.kind === 'vector';

export default definePackage({
  rows: {
    qs_save: objectWriter('object, file:resource, ...', 'qs2', NULL),
    qs_read: objectReader('file:resource, ...', 'qs2'),
    qs_savem: namedListWriter('qs2', NULL),
    qs_readm: namedListReader('qs2'),
    qd_save: writer('object, file:resource, ...', {
      stores: (_, value) => (isPlainData(value) ? { format: 'qdata', value } : undefined),
      result: NULL,
    }),
    qd_read: objectReader('file:resource, ...', 'qdata'),
  },
});
