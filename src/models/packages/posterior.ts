import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { returns, SERIES_MATRIX, someFrame } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    as_draws_df: returns('x, ...', resultTable('.chain, .iteration, .draw, ...', ANY_CLASS)),
    as_draws_matrix: returns('x, ...', SERIES_MATRIX),
    'summarise_draws summarize_draws': returns('.x, ...', someFrame()),
  },
});
