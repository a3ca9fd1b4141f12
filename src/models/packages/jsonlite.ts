import { NULL, vector } from '../../../lattice/index.js';
import { opaqueReader, reader } from '../dialects/files/files.js';
import { extensionOf } from '../dialects/files/paths.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';
import { NESTED } from '../shared/nested.js';

export default definePackage({
  rows: {
    fromJSON: reader('txt:resource, ...', (call, path) => {
      if (extensionOf(path) === 'json') call.readFile(path);
      return NESTED;
    }),
    read_json: opaqueReader('path:resource, simplifyVector:flag, ...', NESTED),
    parse_json: { signature: 'json, simplifyVector:flag, ...', result: NESTED },
    stream_in: opaqueReader('con:resource, handler:callee, ...', NESTED),
    toJSON: { signature: 'x, ...', result: vector('string', [1, 1], { classes: ['json'] }) },
    write_json: writer('x, path:resource, ...', { result: NULL }),
  },
});
