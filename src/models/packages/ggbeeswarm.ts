import { defineStatistics } from '../dialects/fits/callbacks.js';
import { LAYER, SETTING } from '../dialects/output/ggplot.js';
export default defineStatistics({
  attaches: ['ggplot2'],
  rows: { 'geom_beeswarm geom_quasirandom': LAYER, 'position_beeswarm position_quasirandom': SETTING },
});
