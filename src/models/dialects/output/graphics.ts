import type { Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { returns, STRINGS } from '../fits/results.js';
import { formulaOf, readVariables } from '../formula/formula.js';

/** A plot of a formula reads its variables, and its further arguments, among the data. */
export const ofFormula =
  (result?: Shape) =>
  (call: Call): Shape => {
    const formula = formulaOf(call, call.shape('x', call.shape('formula')));
    if (formula) readVariables(call, formula, call.arg('data')?.shape, call.name === 'boxplot');
    return result ?? call.unknown();
  };
export const COLOURS = returns('...', STRINGS);
