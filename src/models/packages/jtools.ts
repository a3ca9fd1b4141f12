import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { plotting, THEMED } from '../dialects/output/ggplot.js';

export default defineStatistics({
  secondary: true,
  rows: {
    summ: returns('model, ...', OBJECT),
    'plot_summs plot_coefs': plotting('...'),
    effect_plot: plotting('model, ...:quoted'),
    'theme_apa theme_nice': THEMED,
  },
});
