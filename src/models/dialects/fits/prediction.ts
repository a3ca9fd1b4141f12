/** The forms that the methods of `predict` share. */
import { list, oneOf, openList, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { type Model, resultOf } from '../../model.js';
import { type Ingredient, useModel } from '../../operations/fit.js';
import { row } from '../../operations/operation.js';
import type { Traced } from '../../operations/traced.js';
import { formulaOf } from '../formula/formula.js';
import { termsOf } from '../formula/terms.js';
import { dataArgument, fromArguments, fromTerms, wholeArgument } from './ingredients.js';
import { ingredientsOf } from './memory.js';
import {
  byChoice,
  each,
  type Members,
  NUMBER_MATRIX,
  remembered,
  type Result,
  SERIES,
  SERIES_MATRIX,
} from './results.js';

/** The predictors are looked up in the new data, and then where the formula was written. */
function predictors(call: Call, data: Traced | undefined, freeNames: boolean): Ingredient[] {
  const object = call.shape('object');
  const written = remembered(object, 'formula');
  const formula = written && formulaOf(call, written);
  if (freeNames || data?.shape.kind !== 'dataset' || !formula) return ingredientsOf(object);
  const terms = termsOf(formula).filter(({ part }) => part !== 'outcome');
  const offsets = remembered(object, 'offset') ? ingredientsOf(object) : [];
  return [...fromTerms(call, formula, terms, data, {}), ...offsets];
}

/** A method's row, given the formals that follow `newdata`. Most may leave variables out, or take them from elsewhere. */
export function prediction(formals: string, result: Result, { freeNames = true } = {}): Model {
  const signature = `object, newdata:data, ${formals}`;
  return row(useModel, { signature }, (call) => {
    const data = dataArgument(call, 'newdata');
    const others = fromArguments(call, signature, { freeNames: true }, data, [call.arg('object'), data?.arg]);
    const ingredients = [...predictors(call, data, freeNames), ...others, wholeArgument(call, 'object')];
    return { data, ingredients, result: resultOf(result, call) };
  });
}

/** With `se.fit`, the prediction is a member of a plain list. `others` are all of its further members. */
export function withErrors(call: Call, fit: Shape, formal = 'se.fit', others?: Members): Shape {
  const listed = others
    ? list({ fit, 'se.fit': SERIES, ...others })
    : openList({ fit, 'se.fit': oneOf(SERIES, SERIES_MATRIX) });
  const wanted = call.flag(formal, false);
  if (wanted === undefined) return oneOf(fit, listed);
  return wanted ? listed : fit;
}

/** A vector on the scale of these types, or a matrix with one column per term. */
export const byType = (call: Call, vectorTypes: string, matrixTypes = 'terms'): Shape =>
  byChoice(call, 'type', { ...each(vectorTypes, SERIES), ...each(matrixTypes, NUMBER_MATRIX) });
