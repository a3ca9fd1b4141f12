import { list } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { each, NUMBER_MATRIX, returns } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    corrplot: drawing('corr, ...'),
    'cor.mtest': returns('mat, ...', list(each('p lowCI uppCI', NUMBER_MATRIX))),
  },
});
