import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns, STRINGS } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    to_snake_case: returns('string, ...', STRINGS),
  },
});
