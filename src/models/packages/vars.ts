import { list } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { each, NUMBER_MATRIX, NUMBERS, OBJECT, random, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  secondary: true,
  rows: {
    VAR: estimator('y, ...', fit('varest', {}, { summary: OBJECT, residuals: NUMBER_MATRIX, fitted: NUMBER_MATRIX })),
    VARselect: returns('y, ...', list({ selection: NUMBERS, criteria: NUMBER_MATRIX })),
    irf: random(returns('x, ...', OBJECT)),
    'fevd serial.test arch.test normality.test': returns('x, ...', OBJECT),
    causality: returns('x, ...', list(each('Granger Instant', OBJECT))),
  },
});
