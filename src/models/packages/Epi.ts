import { listOf, oneOf, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { usingData } from '../dialects/fits/estimator.js';
import { dataArgument } from '../dialects/fits/ingredients.js';
import { NUMBER_MATRIX, returns, SERIES_MATRIX, someFrame } from '../dialects/fits/results.js';

/** The estimates are a matrix, unless the covariance is asked for as well. */
const contrastTable = (call: Call): Shape => (call.has('vcov') ? oneOf(NUMBER_MATRIX, listOf()) : NUMBER_MATRIX);

export default defineStatistics({
  rows: {
    'ci.lin': returns('obj, ..., vcov:flag', contrastTable),
    Lexis: usingData('entry:masked, exit:masked, ...:masked, data:data', someFrame()),
    splitLexis: usingData('lex:data, ...', someFrame(), { data: (call) => dataArgument(call, 'lex') }),
    cutLexis: usingData('data:data, ...', someFrame()),
    Ns: returns('x, ...', SERIES_MATRIX),
    'ci.exp ci.pred': returns('obj, ...', NUMBER_MATRIX),
  },
});
