import { ATOMIC } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, FREE } from '../dialects/fits/estimator.js';
import { HTEST } from '../dialects/fits/htest.js';
import { OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'breakpoints gefp': estimator('obj, ..., data:data', OBJECT, FREE),
    'Fstats efp': estimator('formula, ..., data:data', OBJECT, FREE),
    sctest: returns('x, ...', HTEST),
    // Confidence intervals give a row for each break.
    breakdates: returns('obj, ...', (call) => (call.shape('obj').kind === 'object' ? ATOMIC : call.unknown())),
  },
});
