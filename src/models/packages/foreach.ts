import { object } from '../../../lattice/index.js';
import { foreachLoop } from '../dialects/foreach/loops.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    'foreach when %:%': { signature: '...:lazy', result: object() },
    '%do%': foreachLoop(),
    '%dopar%': foreachLoop(['concurrent']),
  },
});
