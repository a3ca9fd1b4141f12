import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, OBJECT, returns } from '../dialects/fits/results.js';
import { arranging, part, PATCHWORK } from '../dialects/output/ggplot.js';

const SPACER = instance('spacer patch gg ggplot');

export default defineStatistics({
  rows: {
    wrap_plots: arranging('...', PATCHWORK),
    '/.ggplot |.ggplot': returns('e1, e2', PATCHWORK),
    '&.gg': returns('e1, e2', OBJECT),
    'plot_layout plot_annotation': part(),
    plot_spacer: returns('', SPACER),
  },
});
