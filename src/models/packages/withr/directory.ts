import { definePackage } from '../../model.js';

export default definePackage({
  traits: { 'seeds its argument': 'with_seed', 'seeds its frame': 'local_seed' },
  rows: {
    with_dir: { signature: 'new:resource, code:lazy+alias', intrinsic: 'with_dir' },
    local_dir: {
      signature: 'new:resource, .local_envir',
      intrinsic: 'local_dir',
      effects: ['configures', 'invisible'],
    },
  },
});
