import { defineStatistics } from '../dialects/fits/callbacks.js';
import { likelihoodFit } from '../dialects/fits/solvers.js';

export default defineStatistics({
  rows: { mle2: likelihoodFit('minuslogl:callee, start:not-data, method, optimizer, fixed, data, ...', 'mle2') },
});
