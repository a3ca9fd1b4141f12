import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT } from '../dialects/fits/results.js';
import { plotting } from '../dialects/output/ggplot.js';

export default defineStatistics({
  secondary: true,
  rows: {
    ggpairs: plotting('data:data, ...', OBJECT),
    ggcorr: plotting('data:data, ...'),
  },
});
