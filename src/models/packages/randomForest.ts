import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, BY_NAME, estimator } from '../dialects/fits/estimator.js';

export default defineStatistics({
  rows: { randomForest: estimator(`x, ${BY_NAME}, data:data`, ANY_FIT, { freeNames: true, effects: ['random'] }) },
});
