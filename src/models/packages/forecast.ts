import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, REGRESSION } from '../dialects/fits/estimator.js';
import { each, NUMBERS, OBJECT, returns, SERIES } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'auto.arima Arima': estimator('y, ...', fit(undefined, { coef: NUMBERS }, { ...REGRESSION, vcov: undefined })),
    ets: estimator('y, ...', fit('ets', {}, each('fitted residuals', SERIES))),
    forecast: returns('object, ...', (call) => (call.shape('object').kind === 'model' ? OBJECT : call.unknown())),
  },
});
