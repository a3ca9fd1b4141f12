import { openList } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { each, NUMBER, NUMBERS } from '../dialects/fits/results.js';
import { from, solver } from '../dialects/fits/solvers.js';

export default defineStatistics({
  rows: {
    nleqslv: solver(
      'x, fn:callee, jac:callee, method:flag, global:flag, xscalm:flag, control:not-data, *',
      from('x'),
      openList({ ...each('x fvec', NUMBERS), termcd: NUMBER }),
    ),
  },
});
