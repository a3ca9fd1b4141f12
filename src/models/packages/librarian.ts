import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    shelf: {
      signature: '...:quoted, lib, update_all:flag, quiet:flag, cran_repo',
      intrinsic: 'library',
      effects: ['scope', 'invisible'],
    },
  },
});
