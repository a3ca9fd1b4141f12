import { defineStatistics } from '../dialects/fits/callbacks.js';
import { HTEST } from '../dialects/fits/htest.js';
import { returns, SERIES } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'skewness kurtosis': returns('x, na.rm:flag', SERIES),
    'jarque.test agostino.test anscombe.test': returns('x, ...', HTEST),
  },
});
