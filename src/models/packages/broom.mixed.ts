import { definePackage } from '../model.js';
export default definePackage({ reexports: { broom: ['tidy', 'glance', 'augment'] } });
