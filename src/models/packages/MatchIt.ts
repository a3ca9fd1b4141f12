import type { Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { extending, NUMBERS, OBJECT, remembered, returns } from '../dialects/fits/results.js';

/** The matched rows keep all their columns. */
const matchedData = (call: Call): Shape =>
  extending(call.arg('data')?.shape ?? remembered(call.shape('object'), 'data'));

export default defineStatistics({
  rows: {
    matchit: estimator('formula, data:data, ...', fit(undefined, { weights: NUMBERS }, { summary: OBJECT })),
    'match.data': returns('object, ..., data:data', matchedData),
  },
});
