import { object } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { resultTable } from '../dialects/fits/result-tables.js';
import { returns } from '../dialects/fits/results.js';
import { combine } from '../dialects/output/rows.js';

const LAYOUT = object(undefined, { layout: resultTable('t:any, l:any, b:any, r:any, z:any, clip:any, name:any') });

export default defineStatistics({
  secondary: true,
  rows: {
    [combine('gtable_add', 'rows cols grob padding row_space col_space')]: returns('x, ...', LAYOUT),
    'gtable_filter gtable_trim': returns('x, ...', LAYOUT),
    gtable: returns('...', LAYOUT),
  },
});
