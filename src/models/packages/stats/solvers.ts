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
    optim: solver('par:array, fn:callee, gr:callee, method:flag, control:not-data, *', from('par'), optim),
    optimHess: solver('par, fn:callee, gr:callee, ..., control:not-data', from('par'), NUMBER_MATRIX),
    constrOptim: solver(
      'theta, f:callee, grad:callee, control:not-data, method:flag, *',
      from('theta'),
      openList({ convergence: NUMBER, par: oneOf(SERIES, NUMBER_MATRIX) }),
    ),
    'optimize optimise': solver('f:callee, *', given(NUMBER), optimize),
    nlm: solver(
      'f:callee, *',
      from('p'),
      openList({ ...each('minimum code iterations', NUMBER), ...each('estimate gradient', NUMBERS) }),
    ),
    nlminb: solver(
      'start, objective:callee, gradient:callee, hessian:callee, control:not-data, *',
      from('start'),
      openList({ par: NUMBERS, ...each('objective convergence iterations', NUMBER), message: STRING }),
    ),
    uniroot: solver(
      'f:callee, extendInt:flag, *',
      given(NUMBER),
      openList({ root: NUMBER, ...anything('f.root'), iter: NUMBER }),
    ),
    integrate: solver(
      'f:callee, *',
      given(NUMBERS),
      instance('integrate', { ...each('value abs.error subdivisions', NUMBER), message: STRING }),
    ),
  },
});
