import { isKind, listOf, oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { BY_NAME, estimator, fit, REGRESSION } from '../dialects/fits/estimator.js';
import { NUMBERS, OBJECT, random, returns, SERIES, SERIES_OR_MATRIX } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    sim: random(returns('object, ...', OBJECT)),
    'se.coef se.fixef se.ranef': returns('object, ...', oneOf(SERIES_OR_MATRIX, listOf(), OBJECT)),
    invlogit: returns('x', (call) => (isKind(call.shape('x'), 'vector') ? SERIES : call.unknown())),
    bayesglm: estimator(
      `formula, family, data:data, ${BY_NAME}`,
      fit(undefined, { coefficients: NUMBERS }, REGRESSION),
    ),
  },
});
