import { oneOf } from '../../../lattice/index.js';
import { enclosingFunction } from '../../flowr/walk.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { dataAgain } from '../dialects/fits/memory.js';
import { NUMBER_MATRIX, returns, SERIES, SERIES_MATRIX } from '../dialects/fits/results.js';
import { formulaOf, readVariables } from '../dialects/formula/formula.js';

/** The clusters are looked up in the fit's data as it is now, and then where the formula was written. */
function findsClusters(call: Call): undefined {
  const cluster = call.dots.find(({ name }) => name === 'cluster')?.shape;
  const formula = cluster?.kind === 'formula' ? formulaOf(call, cluster) : undefined;
  const data = formula && dataAgain(call, call.shape('x'));
  // In a function, a variable of the same name may be another table.
  if (formula && data?.shape.kind === 'dataset' && !enclosingFunction(call.node))
    readVariables(call, formula, data.shape, true);
  return undefined;
}

export default defineStatistics({
  demands: { 'vcovCL vcovPL vcovBS': [findsClusters] },
  traits: { 'lists coefficients': 'vcovHC vcovCL' },
  rows: {
    'vcovHC vcovHAC vcovCL vcovPL vcovOPG NeweyWest kernHAC weave sandwich bread meat': returns(
      'x, ...',
      SERIES_MATRIX,
    ),
    vcovBS: { signature: 'x, ...', result: NUMBER_MATRIX, effects: ['random'] },
    estfun: returns('x, ...', oneOf(SERIES_MATRIX, SERIES)),
  },
});
