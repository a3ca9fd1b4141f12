import { openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { each, instance, NUMBER, NUMBERS, STRING } from '../dialects/fits/results.js';
import { from, solver } from '../dialects/fits/solvers.js';

const NLOPTR_WRAPPER = openList({ par: NUMBERS, ...each('value iter convergence', NUMBER), message: STRING });

export default defineStatistics({
  rows: {
    nloptr: solver(
      'x0, eval_f:callee, eval_grad_f:callee, eval_g_ineq:callee, eval_jac_g_ineq:callee, eval_g_eq:callee, eval_jac_g_eq:callee, opts:not-data, *',
      from('x0'),
      instance('nloptr', { solution: NUMBERS, ...each('objective status iterations', NUMBER), message: STRING }),
    ),
    'bobyqa neldermead sbplx': solver('x0, fn:callee, control:not-data, *', from('x0'), NLOPTR_WRAPPER),
  },
});
