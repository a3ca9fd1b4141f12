import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, OPAQUE_MODEL } from '../dialects/fits/estimator.js';
import { each, NUMBERS, OBJECT, random, returns, SERIES_MATRIX } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    MCMCglmm: random(
      estimator(
        'fixed, random, rcov, family, mev, data:data, ...',
        fit('MCMCglmm', each('Sol VCV', SERIES_MATRIX), { summary: OBJECT }),
        { ...OPAQUE_MODEL, parts: { groups: 'random' } },
      ),
    ),
    'posterior.mode': returns('x, ...', NUMBERS),
  },
});
