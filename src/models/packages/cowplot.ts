import { orNull } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { arranging, part, PLOT, savingPlot, THEMED } from '../dialects/output/ggplot.js';

export default defineStatistics({
  rows: {
    plot_grid: arranging('...', PLOT),
    ggdraw: returns('plot, ...', PLOT),
    'draw_label draw_plot': part(),
    theme_cowplot: THEMED,
    get_legend: returns('plot, ...', orNull(OBJECT)),
    'save_plot ggsave2': savingPlot('plot, ..., path'),
  },
});
