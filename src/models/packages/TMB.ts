import { defineStatistics } from '../dialects/fits/callbacks.js';
import { each, instance, NUMBER_MATRIX, NUMBERS, returns } from '../dialects/fits/results.js';

export default defineStatistics({
  rows: {
    sdreport: returns('obj, ...', instance('sdreport', each('par.fixed value', NUMBERS))),
    // A selection without any estimate gives a matrix without rows.
    'summary.sdreport': returns('object, select, p.value, ...', NUMBER_MATRIX),
  },
});
