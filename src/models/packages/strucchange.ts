import { ATOMIC, matrix, object, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, FREE, type Specification } from '../dialects/fits/estimator.js';
import { HTEST } from '../dialects/fits/htest.js';
import { FACTOR, instance, NUMBER_MATRIX, OBJECT, returns } from '../dialects/fits/results.js';
import { hasClass } from '../shared/cells.js';

/** A formula gives every segmentation, of which a second call picks one. */
function breakpoints({ call }: Specification): Shape {
  const members = { breakpoints: ATOMIC };
  return call.shape('obj').kind === 'formula'
    ? instance('breakpointsfull breakpoints', members)
    : object(undefined, members);
}

export default defineStatistics({
  rows: {
    breakpoints: estimator('obj, ..., data:data', breakpoints, FREE),
    'summary.breakpointsfull': returns('object, ...', instance('summary.breakpointsfull', { RSS: NUMBER_MATRIX })),
    'confint.breakpointsfull': returns('object, ...', instance('confint.breakpoints', { confint: matrix('any') })),
    breakfactor: returns('obj, ...', FACTOR),
    gefp: estimator('obj, ..., data:data', OBJECT, FREE),
    'Fstats efp': estimator('formula, ..., data:data', OBJECT, FREE),
    sctest: returns('x, ...', HTEST),
    // Confidence intervals give a row for each break.
    breakdates: returns('obj, ...', (call) =>
      call.shape('obj').kind === 'object' && !hasClass(call.shape('obj'), 'confint.breakpoints')
        ? ATOMIC
        : call.unknown(),
    ),
  },
});
