import { definePackage } from '../model.js';

export default definePackage({
  secondary: true,
  rows: {
    // It names a Python module, where rio's function of this name reads a file.
    import: { signature: 'module, as, convert:flag, delay_load', effects: ['ffi'] },
  },
});
