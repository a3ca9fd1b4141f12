import { object } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { fit } from '../dialects/fits/estimator.js';
import { NUMBER, NUMBERS } from '../dialects/fits/results.js';
import { asFit, ESTIMATES, from, solver } from '../dialects/fits/solvers.js';

export default defineStatistics({
  rows: {
    maxLik: asFit(
      solver(
        'logLik:callee, grad:callee, hess:callee, method:flag, constraints:not-data, control:not-data, fixed, print.level, iterlim, tol, reltol, gradtol, finalHessian, *',
        from('start'),
        fit(undefined, { estimate: NUMBERS, maximum: NUMBER }, ESTIMATES),
      ),
    ),
    'maxNR maxBHHH maxBFGS maxBFGSR maxNM maxSANN maxCG': solver(
      'fn:callee, grad:callee, hess:callee, start, ..., constraints:not-data, control:not-data, fixed, print.level, iterlim, tol, reltol, gradtol, finalHessian',
      from('start'),
      object(undefined, { estimate: NUMBERS, maximum: NUMBERS }),
    ),
  },
});
