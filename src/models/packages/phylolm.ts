import { object } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS, estimator, fit } from '../dialects/fits/estimator.js';
import { NUMBER_MATRIX, NUMBERS } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'phylolm phyloglm': estimator(
      'formula, data:data, phy, ...',
      fit(
        undefined,
        { coefficients: NUMBERS },
        { ...COEFFICIENTS, summary: object(undefined, { coefficients: NUMBER_MATRIX }) },
      ),
    ),
  },
});
