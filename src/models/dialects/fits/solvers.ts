/** Optimizers, root finders and integrators. They call back into the script, and their lists are no data. */
import { matrix, NULL, oneOf, type Shape, vector } from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { type Model, resultOf } from '../../model.js';
import { callUnseen } from './callbacks.js';
import { estimator, fit, OPAQUE_MODEL } from './estimator.js';
import { NUMBER_MATRIX, NUMBERS, OBJECT, type Result, returns, SERIES } from './results.js';

/** The points at which a solver evaluates its function: numbers, as many as it started from. */
export function trialPoint(start: Shape): Shape {
  if (start.kind === 'vector')
    return vector('number', start.length, { classes: start.classes?.length === 0 ? [] : undefined });
  return oneOf(SERIES, matrix('number', null, { classes: undefined }));
}

/** A row that calls the formals with the role `callee` any number of times, with `leading` arguments and the dots. */
export function solver(signature: string, leading: (call: Call) => readonly Arg[], result: Result): Model {
  const callbacks = [...signature.matchAll(/([\w.]+):callee/g)].map(([, formal = '']) => formal);
  return {
    signature,
    result(call) {
      const args = [...leading(call), ...call.dots];
      for (const callback of callbacks.map((formal) => call.shape(formal, NULL))) {
        if (callback.kind !== 'null') call.repeatedly(() => call.invoke(callback, args));
      }
      return resultOf(result, call);
    },
  };
}

export const from =
  (formal: string) =>
  (call: Call): Arg[] => [{ shape: trialPoint(call.shape(formal)) }];
export const given = (shape: Shape) => (): Arg[] => [{ shape }];

export const ESTIMATES = { coef: NUMBERS, vcov: NUMBER_MATRIX, summary: OBJECT };

/** A solver that maximizes a likelihood, which may read anything. */
export const asFit = ({ signature, result }: Model): Model =>
  estimator(signature, ({ call }) => resultOf(result, call), OPAQUE_MODEL);

/** `mle` calls its function with one named argument per parameter, which only the values at run time would tell. */
export function likelihoodFit(signature: string, className: string): Model {
  return asFit(
    returns(signature, (call) => {
      const likelihood = call.shape('minuslogl');
      if (likelihood.kind !== 'formula') callUnseen(call, likelihood);
      return fit(className, { coef: NUMBERS }, { ...ESTIMATES, summary: undefined });
    }),
  );
}
