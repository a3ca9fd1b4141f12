import { defineStatistics } from '../dialects/fits/callbacks.js';
import { frameWith, returns, someFrame } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    margins: returns('model, ..., data:data', frameWith({}, 'margins')),
    'margins_summary summary.margins': returns('model, ..., data:data', someFrame()),
  },
});
