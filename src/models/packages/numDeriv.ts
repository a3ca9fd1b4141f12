import { UNKNOWN_MEMBER } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, NUMBERS } from '../dialects/fits/results.js';
import { given, solver } from '../dialects/fits/solvers.js';

const DERIVATIVE = 'func:callee, x, method:flag, side, method.args:not-data, ...';

export default defineStatistics({
  rows: {
    grad: solver(DERIVATIVE, given(UNKNOWN_MEMBER), NUMBERS),
    jacobian: solver(DERIVATIVE, given(UNKNOWN_MEMBER), NUMBER_MATRIX),
    hessian: solver(DERIVATIVE.replace(' side,', ''), given(UNKNOWN_MEMBER), NUMBER_MATRIX),
  },
});
