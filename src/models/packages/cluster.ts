import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator } from '../dialects/fits/estimator.js';
import { byFlag, instance, NUMBER_MATRIX, NUMBERS, random, returns, SERIES } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'pam clara': estimator('x, ..., cluster.only:flag', ({ call }) =>
      byFlag('cluster.only', false, NUMBERS, ANY_FIT)(call),
    ),
    'fanny agnes diana': estimator('x, ...', ANY_FIT),
    daisy: returns('x, ...', SERIES),
    clusGap: random(returns('x, FUNcluster:callee, ...', instance('clusGap', { Tab: NUMBER_MATRIX }))),
  },
});
