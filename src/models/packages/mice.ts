import type { Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, NUMBER, random, returns, someFrame } from '../dialects/fits/results.js';

/** Several imputations may come as a list of tables. */
function completedData(call: Call): Shape {
  const action = call.shape('action', NUMBER);
  const isStacked = action.kind === 'vector' && (action.element === 'number' || call.string('action') === 'long');
  return isStacked && call.flag('mild', false) === false ? someFrame() : call.unknown();
}

export default defineStatistics({
  traits: {
    'named like data': 'version',
  },

  rows: {
    mice: random(returns('data:data, ...', instance('mids'))),
    'complete.mids': returns('data, action, include:flag, mild:flag, ...', completedData),
  },
});
