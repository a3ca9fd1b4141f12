import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT } from '../dialects/fits/results.js';
import { arranging, part, THEMED } from '../dialects/output/ggplot.js';

export default defineStatistics({
  attaches: ['ggplot2'],
  rows: {
    ggarrange: arranging('...', OBJECT),
    annotate_figure: part('p, ...'),
    'text_grob stat_cor stat_compare_means': part(),
    theme_pubr: THEMED,
  },
});
