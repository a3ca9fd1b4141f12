import { definePackage } from '../../model.js';

export default definePackage({
  rows: { in_dir: { signature: 'dir:resource, expr:lazy+alias', intrinsic: 'with_dir' } },
});
