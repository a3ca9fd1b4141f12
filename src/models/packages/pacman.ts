import { definePackage } from '../model.js';
import { attaching } from '../shared/attaching.js';

export default definePackage({
  rows: {
    p_load: attaching('...:quoted, update:flag, *'),
    p_load_gh: attaching('..., update:flag, *'),
    p_load_current_gh: attaching('..., update:flag, *'),
  },
});
