import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, FREE } from '../dialects/fits/estimator.js';
import { NUMBER_MATRIX, NUMBERS, returns, someFrame } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    'rma rma.mv': estimator(
      'yi:masked, ...:masked, data:data',
      fit(undefined, { beta: NUMBER_MATRIX, se: NUMBERS }, { vcov: NUMBER_MATRIX }),
      FREE,
    ),
    escalc: returns('measure, ...:masked, data:data', someFrame()),
    'forest funnel': drawing('x, ...:lazy'),
  },
});
