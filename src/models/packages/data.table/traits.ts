import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'updates columns': ':= let',
  },
});
