import { constant, scalar, type Shape, stringOf, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { placeFile } from '../../dialects/files/file-system.js';
import { UNKNOWN_CONTENTS } from '../../dialects/files/files.js';
import { sketchOf, standingFor } from '../../dialects/vectors/paste.js';
import { definePackage } from '../../model.js';

function decompress(call: Call): Shape {
  const packed = call.shape('filename');
  const plain = sketchOf(packed).replace(/\.(?:gz|bz2)$/i, '');
  const byDefault = stringOf(packed) === undefined ? standingFor(scalar('string'), plain) : constant(plain);
  const target = call.arg('destname') ?? call.dots.find(({ name }) => !name);
  call.readFile(packed);
  if (call.flag('temporary', false) !== true)
    placeFile(call, target?.shape ?? byDefault, UNKNOWN_CONTENTS, call.flag('skip', false) === false);
  if (call.flag('remove', true) !== false) call.changeFiles('removes', packed);
  return vector('string');
}

export default definePackage({
  rows: {
    'gunzip bunzip2': {
      signature: 'filename:resource, ..., destname:resource, temporary:flag, skip:flag, remove:flag',
      result: decompress,
      effects: ['file', 'reads', 'writes', 'invisible'],
    },
  },
});
