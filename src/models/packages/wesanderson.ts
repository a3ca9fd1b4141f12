import { ANY_COUNT, vector } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    wes_palette: returns('name, n, type:flag', vector('string', ANY_COUNT, { classes: ['palette'] })),
  },
});
