import { defineStatistics } from '../dialects/fits/callbacks.js';
import { LAYER } from '../dialects/output/ggplot.js';
export default defineStatistics({ rows: { 'geom_signif stat_signif': LAYER } });
