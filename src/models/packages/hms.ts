import { ANY_COUNT, vector } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'hms as_hms parse_hms parse_hm': returns('...', vector('any', ANY_COUNT, { classes: ['hms', 'difftime'] })),
  },
});
