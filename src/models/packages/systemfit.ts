import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS, estimator, fit } from '../dialects/fits/estimator.js';

export default defineStatistics({
  rows: { systemfit: estimator('formula, method:flag, inst, data:data, ...', fit('systemfit', {}, COEFFICIENTS)) },
});
