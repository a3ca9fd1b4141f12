import { matrix } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBERS, OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'loo waic': returns('x, ...', OBJECT),
    extract_log_lik: returns('stanfit, *', matrix('number', null)),
    relative_eff: returns('x, ...', NUMBERS),
  },
});
