import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import type { Layout } from '../dialects/fits/ingredients.js';
import { each, NUMBER, NUMBERS } from '../dialects/fits/results.js';

const MATRICES: Layout = { parts: { outcome: 'y', covariates: 'x' } };

export default defineStatistics({
  rows: {
    glmnet: estimator('x:not-data, y, family, ...', fit(undefined, { lambda: NUMBERS }), MATRICES),
    'cv.glmnet': estimator(
      'x:not-data, y, ...',
      fit(undefined, { ...each('lambda cvm', NUMBERS), ...each('lambda.min lambda.1se', NUMBER) }),
      { ...MATRICES, effects: ['random'] },
    ),
  },
});
