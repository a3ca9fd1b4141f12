import { listOf, NULL, oneOf, orNull } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { arranging, part, PLOT, savingPlot, THEMED } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    plot_grid: arranging('...', PLOT, { atOnce: true }),
    ggdraw: returns('plot, ...', PLOT),
    'draw_label draw_plot draw_grob draw_line draw_text draw_plot_label': part(),
    [combine('theme', 'cowplot half_open map minimal_grid minimal_hgrid minimal_vgrid nothing')]: THEMED,
    'background_grid panel_border': THEMED,
    'get_legend get_title': returns('plot, ...', orNull(OBJECT)),
    get_plot_component: returns('plot, ...', oneOf(OBJECT, listOf(), NULL)),
    align_plots: returns('...', listOf()),
    'as_grob add_sub': part('plot, ...'),
    'save_plot ggsave2': savingPlot('plot, ..., path'),
  },
});
