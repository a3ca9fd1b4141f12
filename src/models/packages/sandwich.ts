import { oneOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER_MATRIX, returns, SERIES, SERIES_MATRIX } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'vcovHC vcovHAC vcovCL vcovPL vcovOPG NeweyWest kernHAC weave sandwich bread meat': returns(
      'x, ...',
      SERIES_MATRIX,
    ),
    vcovBS: { signature: 'x, ...', result: NUMBER_MATRIX, effects: ['random'] },
    estfun: returns('x, ...', oneOf(SERIES_MATRIX, SERIES)),
  },
});
