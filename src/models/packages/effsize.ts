import { defineStatistics } from '../dialects/fits/callbacks.js';
import { FREE, usingData } from '../dialects/fits/estimator.js';
import { instance } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'cohen.d cliff.delta VD.A': usingData('d, ..., data:data', instance('effsize'), FREE),
  },
});
