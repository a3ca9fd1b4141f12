import { openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, FREE, usingData } from '../dialects/fits/estimator.js';
import { NUMBER_MATRIX, NUMBERS, random, returns, SERIES } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    mantel: random(usingData('formula, data:data, *', NUMBERS, FREE)),
    MRM: random(estimator('formula, data:data, *', openList({ coef: NUMBER_MATRIX, 'r.squared': NUMBERS }), FREE)),
    'bcdist distance': returns('x, *', SERIES),
    lower: returns('m', SERIES),
    full: returns('v', NUMBER_MATRIX),
  },
});
