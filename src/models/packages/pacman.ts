import { definePackage } from '../model.js';
import { attaching } from '../shared/attaching.js';

export default definePackage({
  rows: {
    p_load: attaching('...:quoted, char, install:flag, update:flag, character.only:flag'),
    p_load_gh: attaching('..., char, install:flag, update:flag, dependencies:flag'),
    p_load_current_gh: attaching('..., char, update:flag, dependencies:flag'),
  },
});
