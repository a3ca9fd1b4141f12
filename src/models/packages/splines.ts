import { basis } from '../dialects/fits/basis.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';

export default defineStatistics({
  rows: {
    ns: basis('x, df, knots, intercept:flag, Boundary.knots', 'ns basis matrix'),
    bs: basis('x, df, knots, degree, intercept:flag, Boundary.knots, warn.outside:flag', 'bs basis matrix'),
  },
});
