import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns, SERIES } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'std.error': returns('x, na.rm:flag', SERIES),
  },
});
