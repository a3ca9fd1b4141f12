import { defineStatistics } from '../dialects/fits/callbacks.js';
import { FACTOR, OBJECT, random, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'knn knn1 knn.cv': random(returns('train, ...', FACTOR)),
    'somgrid SOM batchSOM': returns('...', OBJECT),
  },
});
