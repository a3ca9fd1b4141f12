import { definePackage } from '../../model.js';
import { attaching } from '../../shared/attaching.js';

export default definePackage({
  rows: {
    pkg_attach: attaching('..., install:flag, message:flag'),
    pkg_attach2: attaching('...'),
    in_dir: { signature: 'dir:resource, expr:lazy+alias', intrinsic: 'with_dir' },
  },
});
