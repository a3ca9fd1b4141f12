import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    caller_env: { signature: 'n', intrinsic: 'parent.frame' },
    current_env: { signature: '', intrinsic: 'environment' },
  },
});
