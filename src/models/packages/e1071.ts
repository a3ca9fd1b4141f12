import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, FREE } from '../dialects/fits/estimator.js';

export default defineStatistics({
  rows: { 'svm naiveBayes': estimator('x, ..., data:data, subset:masked', ANY_FIT, FREE) },
});
