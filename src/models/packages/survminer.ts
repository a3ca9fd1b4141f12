import { listOf, oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, FREE } from '../dialects/fits/estimator.js';
import { SURVIVAL_CURVES } from '../dialects/fits/survival.js';

export default defineStatistics({
  rows: {
    // Lists of formulas or tables, and groups, give a list of fits.
    surv_fit: estimator(
      'formula, data:data, group.by, match.fd:flag, ...:lazy',
      ({ call, formula, data }) =>
        formula && data?.kind === 'dataset' && data.groups?.length === 0 && !call.has('group.by')
          ? SURVIVAL_CURVES
          : oneOf(SURVIVAL_CURVES, listOf()),
      FREE,
    ),
  },
});
