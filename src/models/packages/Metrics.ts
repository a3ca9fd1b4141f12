import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBERS, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'rmse mse mae mape smape rmsle bias accuracy logLoss': returns('actual, predicted', NUMBERS),
  },
});
