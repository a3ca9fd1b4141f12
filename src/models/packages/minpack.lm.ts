import { listOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS, estimator, fit, FREE } from '../dialects/fits/estimator.js';
import { summaryWith, T_TABLE } from '../dialects/fits/linear.js';
import { returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    nlsLM: estimator(
      'formula, data:data, ..., subset:masked, weights:masked',
      fit('nls', {}, { ...COEFFICIENTS, summary: summaryWith('summary.nls', T_TABLE) }),
      FREE,
    ),
    'nls.lm.control': returns('...', listOf()),
  },
});
