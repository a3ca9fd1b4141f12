import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns, SERIES_MATRIX, someFrame } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    vcovCR: returns('obj, cluster, type:flag, ...', SERIES_MATRIX),
    'coef_test conf_int': returns('obj, ...', someFrame()),
  },
});
