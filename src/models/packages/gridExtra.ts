import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT } from '../dialects/fits/results.js';
import { arranging, part } from '../dialects/output/ggplot.js';

export default defineStatistics({
  rows: { 'grid.arrange arrangeGrob': arranging('...', OBJECT), tableGrob: part('d, ...') },
});
