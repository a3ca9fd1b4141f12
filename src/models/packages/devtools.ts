import { definePackage } from '../model.js';

export default definePackage({ reexports: { pkgload: ['load_all'], usethis: ['use_data'] } });
