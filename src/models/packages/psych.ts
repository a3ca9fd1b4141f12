import { object, orNull } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import {
  each,
  NUMBER_MATRIX,
  NUMBERS_OR_MATRIX,
  OBJECT,
  returns,
  SERIES_MATRIX,
  someFrame,
} from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    // A correlation matrix gives no scores.
    'fa principal': estimator(
      'r, nfactors, ...',
      fit(undefined, { loadings: SERIES_MATRIX, scores: orNull(NUMBER_MATRIX) }),
    ),
    alpha: returns('x, ...', OBJECT),
    'corr.test': returns('x, ...', object(undefined, each('r p', NUMBERS_OR_MATRIX))),
    describe: returns('x, ...', (call) => (call.shape('x').kind === 'formula' ? OBJECT : someFrame())),
  },
});
