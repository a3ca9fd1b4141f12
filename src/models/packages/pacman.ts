import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    p_load: {
      signature: '...:quoted, char, install:flag, update:flag, character.only:flag',
      intrinsic: 'library',
      effects: ['scope', 'invisible'],
    },
  },
});
