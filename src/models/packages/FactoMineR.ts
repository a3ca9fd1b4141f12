import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { NUMBER_MATRIX } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'PCA MCA CA': estimator('X, ...', fit(undefined, { eig: NUMBER_MATRIX })),
  },
});
