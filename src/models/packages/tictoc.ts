/** Timers. */
import { listOf, ONE, orNull, vector } from '../../../lattice/index.js';
import { describedRows } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: describedRows('tictoc', {
    tic: {
      signature: 'msg, func.tic:callee, *',
      result: vector('number', ONE),
      effects: ['ambient', 'configures', 'invisible'],
    },
    toc: {
      signature: 'log:flag, func.toc:callee, *',
      result: orNull(listOf()),
      effects: ['ambient', 'prints', 'invisible'],
    },
  }),
});
