import { ATOMIC, orNull, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { basis } from '../dialects/fits/basis.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COEFFICIENTS } from '../dialects/fits/estimator.js';
import { each, instance, NUMBER, NUMBER_MATRIX, NUMBERS, returns } from '../dialects/fits/results.js';

/** A log or logit link gives relative risks with their limits, and any other link the limits of the effects. */
function crosspred(call: Call): Shape {
  // The values are the row names of an `at` that is a matrix.
  const predvar = call.shape('at', NUMBERS).kind === 'vector' ? NUMBERS : ATOMIC;
  const members = {
    predvar,
    ...each('allfit allse coefficients lag', NUMBERS),
    ...each('matfit matse vcov', NUMBER_MATRIX),
    ...each('allRRfit allRRlow allRRhigh alllow allhigh', orNull(NUMBERS)),
    ...each('matRRfit matRRlow matRRhigh matlow mathigh', orNull(NUMBER_MATRIX)),
    ...each('cumfit cumse cumRRfit cumRRlow cumRRhigh cumlow cumhigh', orNull(NUMBER_MATRIX)),
    'ci.level': NUMBER,
  };
  return instance('crosspred', members, COEFFICIENTS);
}

const REDUCED = instance(
  'crossreduce',
  {
    ...each('coefficients fit se', NUMBERS),
    vcov: NUMBER_MATRIX,
    ...each('predvar RRfit RRlow RRhigh low high', orNull(NUMBERS)),
  },
  COEFFICIENTS,
);

export default defineStatistics({
  rows: {
    crossbasis: basis('x, lag, argvar:not-data, arglag:not-data, group, ...', 'crossbasis matrix'),
    onebasis: basis('x, fun, ...', 'onebasis matrix'),
    crosspred: returns('basis, model, coef, vcov, model.link, at, ...', crosspred),
    crossreduce: returns('basis, model, ...', REDUCED),
    'logknots equalknots': returns('x, ...', NUMBERS),
  },
});
