import { openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER, NUMBERS, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'solve.QP': returns('Dmat:not-data, Amat:not-data, *', openList({ solution: NUMBERS, value: NUMBER })),
  },
});
