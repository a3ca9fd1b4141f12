import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { plotting } from '../dialects/output/ggplot.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'interact_plot cat_plot': plotting('model, ...:quoted'),
    'sim_slopes johnson_neyman': returns('model, ...:quoted', OBJECT),
  },
});
