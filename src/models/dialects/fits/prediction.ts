/** The forms that the methods of `predict` share. */
import { oneOf, openList, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { byChoice, each, NUMBER_MATRIX, type Result, SERIES, SERIES_MATRIX } from './results.js';

/** A method's row, given the formals that follow `newdata`. */
export const prediction = (formals: string, result: Result): Model => ({
  signature: `object, newdata:data, ${formals}`,
  result,
});

/** With `se.fit`, the prediction is a member of a plain list. */
export function withErrors(call: Call, fit: Shape, formal = 'se.fit'): Shape {
  const listed = openList({ fit, 'se.fit': oneOf(SERIES, SERIES_MATRIX) });
  const wanted = call.flag(formal, false);
  if (wanted === undefined) return oneOf(fit, listed);
  return wanted ? listed : fit;
}

/** A vector on the scale of these types, or a matrix with one column per term. */
export const byType = (call: Call, vectorTypes: string, matrixTypes = 'terms'): Shape =>
  byChoice(call, 'type', { ...each(vectorTypes, SERIES), ...each(matrixTypes, NUMBER_MATRIX) });
