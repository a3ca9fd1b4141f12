import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    with_dir: { signature: 'new:resource, code:lazy+alias', intrinsic: 'with_dir' },
    local_dir: {
      signature: 'new:resource, .local_envir',
      intrinsic: 'local_dir',
      effects: ['configures', 'invisible'],
    },
  },
});
