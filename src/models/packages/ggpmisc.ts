import { defineStatistics } from '../dialects/fits/callbacks.js';
import { LAYER } from '../dialects/output/ggplot.js';

export default defineStatistics({
  rows: {
    'stat_poly_eq stat_poly_line stat_fit_glance stat_correlation': LAYER,
  },
});
