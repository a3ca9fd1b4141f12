import { constant, scalar, type Shape, stringOf } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { joinParts, partsOf } from '../dialects/files/paths.js';
import { definePackage } from '../model.js';

function fromRoot(call: Call): Shape {
  if (call.dots.length === 0) return scalar('string');
  const absolute = /^([/~]|[A-Za-z]:)/.test(stringOf(call.dots[0]?.shape) ?? '');
  return joinParts([...(absolute ? [] : [scalar('string')]), ...partsOf(call)], constant('/'));
}

export default definePackage({
  traits: {
    'builds a path': 'here',
  },

  rows: {
    here: { signature: '...', result: fromRoot, effects: ['ambient'] },
    i_am: {
      signature: 'path:resource, *',
      result: (call) => call.unknown(),
      effects: ['configures', 'invisible'],
    },
  },
});
