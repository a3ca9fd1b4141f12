import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS, estimator, fit } from '../dialects/fits/estimator.js';
import { HTEST } from '../dialects/fits/htest.js';
import { NUMBERS, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'adf.test pp.test kpss.test po.test jarque.bera.test': returns('x, ...', HTEST),
    'garch arma': estimator('x, ...', fit(undefined, { coef: NUMBERS }, COEFFICIENTS)),
  },
});
