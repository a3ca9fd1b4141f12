import { listOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, REGRESSION } from '../dialects/fits/estimator.js';
import { IN_PARTS } from '../dialects/fits/ingredients.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { each, instance, NUMBER, SERIES, withWidth, NUMBERS } from '../dialects/fits/results.js';
const BETA = fit(
  'betareg',
  { coefficients: listOf(NUMBERS), ...each('residuals fitted.values', SERIES), ...each('loglik nobs', NUMBER) },
  {
    ...REGRESSION,
    predict: SERIES,
    confint: withWidth(2),
    summary: instance('summary.betareg', { coefficients: listOf() }),
  },
);

export default defineStatistics({
  rows: {
    betareg: estimator('formula, data:data, subset:masked, weights:masked, offset:masked, *', BETA, IN_PARTS),
    'summary.betareg': SUMMARY,
  },
});
