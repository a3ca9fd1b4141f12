import { definePackage } from '../model.js';
import { handsBack } from '../shared/hands-back.js';

export default definePackage({
  rows: { cmpfun: handsBack('f, options') },
});
