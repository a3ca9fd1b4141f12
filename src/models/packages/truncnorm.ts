import { orNull } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBERS, random, returns } from '../dialects/fits/results.js';
import { countOf } from '../shared/cells.js';

export default defineStatistics({
  secondary: true,
  rows: {
    rtruncnorm: random(returns('n, *', (call) => (countOf(call.shape('n'))[0] > 0 ? NUMBERS : orNull(NUMBERS)))),
  },
});
