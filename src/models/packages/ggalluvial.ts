import { defineStatistics } from '../dialects/fits/callbacks.js';
import { LAYER } from '../dialects/output/ggplot.js';

export default defineStatistics({
  rows: {
    'geom_alluvium geom_flow geom_stratum geom_lode stat_alluvium stat_flow stat_stratum': LAYER,
  },
});
