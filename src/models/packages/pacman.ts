import { definePackage } from '../model.js';
import { attaching } from '../shared/attaching.js';

export default definePackage({
  traits: { 'installs packages': 'p_load_gh p_load_current_gh p_install_gh' },
  rows: {
    p_load: attaching('...:quoted, update:flag, *'),
    p_load_gh: attaching('..., update:flag, *'),
    p_load_current_gh: attaching('..., update:flag, *'),
  },
});
