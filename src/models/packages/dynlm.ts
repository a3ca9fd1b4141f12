import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, FORMULA_DATA, FREE } from '../dialects/fits/estimator.js';
import { LINEAR } from '../dialects/fits/linear.js';
import { NUMBERS } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    dynlm: estimator(FORMULA_DATA, fit(undefined, { coefficients: NUMBERS }, { ...LINEAR, summary: undefined }), FREE),
  },
});
