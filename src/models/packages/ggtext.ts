import { defineStatistics } from '../dialects/fits/callbacks.js';
import { LAYER, part } from '../dialects/output/ggplot.js';

export default defineStatistics({
  rows: { 'geom_richtext geom_textbox': LAYER, 'element_markdown element_textbox element_textbox_simple': part() },
});
