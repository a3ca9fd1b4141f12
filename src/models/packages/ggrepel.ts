import { defineStatistics } from '../dialects/fits/callbacks.js';
import { layer, SETTING } from '../dialects/output/ggplot.js';
export default defineStatistics({
  attaches: ['ggplot2'],
  rows: { 'geom_text_repel geom_label_repel': layer({ inherits: true }), position_nudge_repel: SETTING },
});
