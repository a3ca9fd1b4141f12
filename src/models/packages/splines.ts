import { basis } from '../dialects/fits/basis.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';

export default defineStatistics({
  rows: {
    ns: basis('x, *', 'ns basis matrix'),
    bs: basis('x, *', 'bs basis matrix'),
  },
});
