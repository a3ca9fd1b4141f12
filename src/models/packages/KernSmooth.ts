import { list } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { each, NUMBER, NUMBER_MATRIX, NUMBERS, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'bkde locpoly': returns('x, ...', list(each('x y', NUMBERS))),
    bkde2D: returns('x, ...', list({ ...each('x1 x2', NUMBERS), fhat: NUMBER_MATRIX })),
    'dpik dpill dpih': returns('x, ...', NUMBER),
  },
});
