import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns, someFrame } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'predictions avg_predictions comparisons avg_comparisons slopes avg_slopes hypotheses': returns(
      'model, ...:lazy',
      someFrame(),
    ),
  },
});
