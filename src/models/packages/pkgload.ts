import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    load_all: {
      signature: 'path:resource, ...',
      intrinsic: 'load_all',
      effects: ['file', 'reads', 'eval', 'scope', 'invisible'],
    },
  },
});
