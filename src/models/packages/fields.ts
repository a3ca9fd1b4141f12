import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, returns, STRINGS } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'rdist rdist.earth': returns('x1, ...', NUMBER_MATRIX),
    'tim.colors': returns('n, alpha', STRINGS),
    'image.plot': drawing('...'),
  },
});
