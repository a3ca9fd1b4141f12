import { basis } from '../dialects/fits/basis.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { byFlag, NUMBER_MATRIX, OBJECT, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    ns: basis('x, *', 'ns basis matrix'),
    bs: basis('x, *', 'bs basis matrix'),
    splineDesign: returns('knots, x, *', byFlag('sparse', false, OBJECT, NUMBER_MATRIX)),
  },
});
