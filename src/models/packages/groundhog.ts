import { definePackage } from '../model.js';
import { attaching } from '../shared/attaching.js';

export default definePackage({
  rows: { 'groundhog.library': attaching('pkg:quoted+value, date, ...') },
});
