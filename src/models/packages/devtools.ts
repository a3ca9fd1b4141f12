import { definePackage } from '../model.js';

export default definePackage({
  reexports: { pkgload: ['load_all'], usethis: ['use_data'] },
  traits: { 'installs packages': 'install_github install_cran install_version' },
});
