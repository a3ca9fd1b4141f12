import { object } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { fit } from '../dialects/fits/estimator.js';
import { MER_MOD, mixedEstimator } from '../dialects/fits/mixed.js';
import { NUMBER_MATRIX } from '../dialects/fits/results.js';

export default defineStatistics({
  attaches: ['lme4'],
  secondary: true,
  rows: {
    lmer: mixedEstimator(
      'formula, data:data',
      fit(
        undefined,
        {},
        { ...MER_MOD, summary: object(undefined, { coefficients: NUMBER_MATRIX }, { coef: NUMBER_MATRIX }) },
      ),
    ),
  },
});
