import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns } from '../dialects/fits/results.js';
import { COLOURED, SETTING } from '../dialects/output/ggplot.js';
import { PALETTE } from '../dialects/output/graphics.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  attaches: ['viridisLite'],
  rows: { [combine(COLOURED, 'viridis')]: SETTING, viridis_pal: returns('...', PALETTE) },
});
