import { defineStatistics } from '../dialects/fits/callbacks.js';
import { BY_NAME, estimator, fit, FREE } from '../dialects/fits/estimator.js';
import { SERIES, SERIES_MATRIX, SERIES_OR_MATRIX } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    gnm: estimator(
      `formula, eliminate:masked, ofInterest, constrain, constrainTo, family, data:data, ${BY_NAME}, method:flag`,
      ({ call }) =>
        call.has('method')
          ? call.unknown()
          : fit(
              undefined,
              {},
              { coef: SERIES, vcov: SERIES_MATRIX, fitted: SERIES_OR_MATRIX, residuals: SERIES_OR_MATRIX },
            ),
      { ...FREE, parts: { fixedEffects: 'eliminate' } },
    ),
  },
});
