import { definePackage } from '../../model.js';

export default definePackage({ reexports: { base: ['det'] } });
