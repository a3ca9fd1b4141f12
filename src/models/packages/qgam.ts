import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS, estimator, fit } from '../dialects/fits/estimator.js';
import { NUMBERS, OBJECT, SERIES_OR_MATRIX } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    qgam: estimator(
      'form, data:data, qu, ...',
      fit(undefined, { coefficients: NUMBERS }, { ...COEFFICIENTS, predict: SERIES_OR_MATRIX, summary: OBJECT }),
      { formula: 'form', wrappers: ['s', 'te', 'ti', 't2'] },
    ),
  },
});
