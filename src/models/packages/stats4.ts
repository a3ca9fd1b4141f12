import { defineStatistics } from '../dialects/fits/callbacks.js';
import { likelihoodFit } from '../dialects/fits/solvers.js';

export default defineStatistics({ rows: { mle: likelihoodFit('minuslogl:callee, start:not-data, ...', 'mle') } });
