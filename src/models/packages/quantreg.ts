import { numbersOf, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, BY_NAME, estimator, fit } from '../dialects/fits/estimator.js';
import { summaryWith } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { each, NUMBER_MATRIX, NUMBERS, OBJECT, SERIES } from '../dialects/fits/results.js';

/** Several quantiles give a column of coefficients each, and a `tau` outside (0, 1) the whole process. */
function quantileFit(call: Call): Shape {
  const tau = call.number('tau', 0.5);
  const several = numbersOf(call.shape('tau'));
  if (several && new Set(several).size > 1 && several.every((level) => level > 0 && level < 1) && !call.has('method'))
    return fit('rqs', {}, { coef: NUMBER_MATRIX, summary: OBJECT });
  if (tau === undefined || tau <= 0 || tau >= 1 || call.has('method')) return ANY_FIT;
  return fit(
    'rq',
    {},
    { coef: NUMBERS, ...each('fitted residuals', SERIES), summary: summaryWith('summary.rq', NUMBER_MATRIX) },
  );
}

export default defineStatistics({
  rows: {
    rq: estimator(`formula, tau, data:data, ${BY_NAME}, method:flag`, ({ call }) => quantileFit(call)),
    'summary.rq': SUMMARY,
  },
});
