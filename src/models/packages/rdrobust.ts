import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { instance, returns } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    rdrobust: estimator('y, x, ..., cluster, weights, subset', fit('rdrobust'), {
      parts: { outcome: 'y', covariates: 'x covs', treatment: 'fuzzy' },
    }),
    rdbwselect: returns('y, x, ...', instance('rdbwselect')),
    rdplot: drawing('y, x, ...', instance('rdplot')),
  },
});
