import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, returns } from '../dialects/fits/results.js';
import { plotting } from '../dialects/output/ggplot.js';

export default defineStatistics({
  attaches: ['ggplot2'],
  rows: {
    ggcorrplot: plotting('corr, ...'),
    cor_pmat: returns('x, ...', NUMBER_MATRIX),
  },
});
