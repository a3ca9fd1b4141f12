import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, FREE } from '../dialects/fits/estimator.js';

export default defineStatistics({
  secondary: true,
  rows: { gam: estimator('formula, family, data:data, weights:masked, subset:masked, ...', ANY_FIT, FREE) },
});
