import { ANY_COUNT, vector } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns } from '../dialects/fits/results.js';
import { COLOURED, SETTING } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'met.brewer': returns('name, ...', vector('string', ANY_COUNT, { classes: undefined })),
    [combine(COLOURED, 'met_c met_d')]: SETTING,
  },
});
