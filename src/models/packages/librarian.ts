import { definePackage } from '../model.js';
import { attaching } from '../shared/attaching.js';

export default definePackage({
  rows: { shelf: attaching('...:quoted+value, lib, update_all:flag, quiet:flag, ask:flag, cran_repo, bioc_repo') },
});
