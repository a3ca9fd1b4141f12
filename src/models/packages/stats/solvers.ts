import {
  exactly,
  lengthOf,
  list,
  oneOf,
  openList,
  orNull,
  type Shape,
  UNKNOWN_MEMBER,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import {
  anything,
  each,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  SERIES,
  STRING,
} from '../../dialects/fits/results.js';
import { from, given, solver, trialPoint } from '../../dialects/fits/solvers.js';

function optim(call: Call): Shape {
  const start = call.shape('par');
  const members = {
    par: start.kind === 'list' ? vector('number', lengthOf(start)) : trialPoint(start),
    // Brent's method passes on whatever the function returns.
    value: (call.string('method', 'BFGS') ?? 'Brent').startsWith('Br') ? UNKNOWN_MEMBER : NUMBER,
    counts: vector('any', exactly(2)),
    convergence: NUMBER,
    message: orNull(STRING),
  };
  const hessian = call.flag('hessian', false);
  if (hessian === undefined) return openList(members);
  return list(hessian ? { ...members, hessian: NUMBER_MATRIX } : members);
}

function optimize(call: Call): Shape {
  const maximum = call.flag('maximum', false);
  if (maximum === undefined) return openList(anything('objective'));
  return list({ [maximum ? 'maximum' : 'minimum']: NUMBER, objective: UNKNOWN_MEMBER });
}

export default defineStatistics({
  rows: {
    optim: solver(
      'par, fn:callee, gr:callee, ..., method:flag, lower, upper, control:not-data, hessian:flag',
      from('par'),
      optim,
    ),
    optimHess: solver('par, fn:callee, gr:callee, ..., control:not-data', from('par'), NUMBER_MATRIX),
    constrOptim: solver(
      'theta, f:callee, grad:callee, ui, ci, mu, control:not-data, method:flag, outer.iterations, outer.eps, ..., hessian:flag',
      from('theta'),
      openList({ convergence: NUMBER, par: oneOf(SERIES, NUMBER_MATRIX) }),
    ),
    'optimize optimise': solver('f:callee, interval, ..., lower, upper, maximum:flag, tol', given(NUMBER), optimize),
    nlm: solver(
      'f:callee, p, ..., hessian:flag, typsize, fscale, print.level, ndigit, gradtol, stepmax, steptol, iterlim, check.analyticals:flag',
      from('p'),
      openList({ ...each('minimum code iterations', NUMBER), ...each('estimate gradient', NUMBERS) }),
    ),
    nlminb: solver(
      'start, objective:callee, gradient:callee, hessian:callee, ..., scale, control:not-data, lower, upper',
      from('start'),
      openList({ par: NUMBERS, ...each('objective convergence iterations', NUMBER), message: STRING }),
    ),
    uniroot: solver(
      'f:callee, interval, ..., lower, upper, f.lower, f.upper, extendInt:flag, check.conv:flag, tol, maxiter, trace',
      given(NUMBER),
      openList({ root: NUMBER, ...anything('f.root'), iter: NUMBER }),
    ),
    integrate: solver(
      'f:callee, lower, upper, ..., subdivisions, rel.tol, abs.tol, stop.on.error:flag, keep.xy:flag, aux',
      given(NUMBERS),
      instance('integrate', { ...each('value abs.error subdivisions', NUMBER), message: STRING }),
    ),
  },
});
