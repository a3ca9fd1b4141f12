import { type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns } from '../dialects/fits/results.js';

/** Only the numbers are followed; a unit is an attribute. */
function withOtherUnits(call: Call): Shape {
  const x = call.shape('x');
  return x.kind === 'vector' ? vector('any', x.length, { classes: undefined }) : call.unknown();
}

export default defineStatistics({
  secondary: true,
  rows: {
    set_units: returns('x, value:lazy, ...', withOtherUnits),
    drop_units: returns('x', withOtherUnits),
  },
});
