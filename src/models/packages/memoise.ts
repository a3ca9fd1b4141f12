import { definePackage } from '../model.js';
import { handsBack } from '../shared/hands-back.js';

export default definePackage({
  rows: { 'memoise memoize': handsBack('f:object, ...') },
});
