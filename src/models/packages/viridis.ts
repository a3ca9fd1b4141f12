import { combine } from '../dialects/output/ggplot.js';

export default defineStatistics({
  attaches: ['viridisLite'],
  rows: { [combine(COLOURED, 'viridis')]: SETTING, viridis_pal: returns('...', PALETTE) },
});
