import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { each, NUMBER, NUMBERS } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    glmnet: estimator('x:not-data, y, family, ...', fit(undefined, { lambda: NUMBERS })),
    'cv.glmnet': estimator(
      'x:not-data, y, ...',
      fit(undefined, { ...each('lambda cvm', NUMBERS), ...each('lambda.min lambda.1se', NUMBER) }),
      { effects: ['random'] },
    ),
  },
});
