import { foreachLoop } from '../dialects/foreach/loops.js';
import { definePackage } from '../model.js';

export default definePackage({
  attaches: ['foreach'],
  rows: { '%dorng%': foreachLoop(['concurrent', 'random']) },
});
