import { openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER, NUMBERS, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'solve.QP': returns(
      'Dmat:not-data, dvec, Amat:not-data, bvec, meq, factorized:flag',
      openList({ solution: NUMBERS, value: NUMBER }),
    ),
  },
});
