import { isKind, matrix, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, NUMBER_MATRIX, NUMBERS, OBJECT, returns, withColumns } from '../dialects/fits/results.js';

/** A chain is its draws with a class. */
function asChain(call: Call, formal: string): Shape {
  const draws = call.shape(formal);
  if (draws.kind === 'vector') return vector('any', draws.length, { classes: undefined });
  return draws.kind === 'matrix' ? matrix(draws.element, draws.dims ?? null, { classes: undefined }) : call.unknown();
}

export default defineStatistics({
  secondary: true,
  rows: {
    HPDinterval: returns('obj, ...', (call) =>
      isKind(call.shape('obj'), 'vector', 'matrix') ? withColumns(['lower', 'upper']) : call.unknown(),
    ),
    'as.mcmc': returns('x, ...', (call) => asChain(call, 'x')),
    mcmc: returns('data, ...', (call) => asChain(call, 'data')),
    effectiveSize: returns('x', NUMBERS),
    'gelman.diag': returns('x, ...', instance('gelman.diag', { psrf: NUMBER_MATRIX })),
    'mcmc.list as.mcmc.list': returns('...', OBJECT),
  },
});
