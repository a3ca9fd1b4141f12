import { listOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_FIT, estimator, fit, FORMULA_DATA } from '../dialects/fits/estimator.js';
import { prediction } from '../dialects/fits/prediction.js';
import { byChoice, FACTOR, NUMBER_MATRIX, NUMBERS, NUMBERS_OR_MATRIX, returns } from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    rpart: estimator(FORMULA_DATA, fit('rpart', { cptable: NUMBER_MATRIX })),
    prune: returns('tree, ...', ANY_FIT),
    printcp: returns('x, digits', NUMBER_MATRIX),
    plotcp: drawing('x, ...'),
    'rpart.control': returns('...', listOf()),
    'predict.rpart': prediction('type:flag, ...', (call) =>
      call.has('type')
        ? byChoice(call, 'type', { vector: NUMBERS, prob: NUMBER_MATRIX, class: FACTOR, matrix: NUMBERS_OR_MATRIX })
        : NUMBERS_OR_MATRIX,
    ),
  },
});
