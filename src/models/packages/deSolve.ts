import { matrix } from '../../../lattice/index.js';
import { callUnseen, defineStatistics } from '../dialects/fits/callbacks.js';
import { NUMBER, NUMBERS, returns, someFrame } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    'ode lsoda rk4': {
      signature: 'y, times, func:callee, parms:not-data, ...',
      result(call) {
        const func = call.shape('func');
        const args = [NUMBER, NUMBERS, call.shape('parms')].map((shape) => ({ shape }));
        // The dots hold options of the solver as well as arguments of the function, so which it gets is open.
        if (call.dots.length > 0) callUnseen(call, func);
        else call.repeatedly(() => call.invoke(func, args));
        return matrix('number', undefined, { classes: ['deSolve', 'matrix'] });
      },
    },
    'summary.deSolve': returns('object, ...', someFrame()),
  },
});
