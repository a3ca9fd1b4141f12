/** Statistics of the rows or columns of a matrix. */
import { exactly, join, matrix, ONE, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { describedRows } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { BOOLS, cellCount, NUMBERS } from '../shared/cells.js';

const margins = (...statistics: string[]): string =>
  statistics.flatMap((name) => [`row${name}`, `col${name}`]).join(' ');

/** One row per row or column of the input; a single row or column is dropped to a vector. */
function quantiles(x: Shape, call: Call): Shape {
  const groups = x.kind === 'matrix' ? x.dims?.[call.name.startsWith('row') ? 0 : 1] : undefined;
  const count = call.has('probs') ? cellCount(call.shape('probs')) : exactly(5);
  const whole = !call.has('rows') && !call.has('cols');
  if (call.flag('drop', true) === false || (whole && groups && groups[0] > 1 && count[0] > 1)) return matrix('any');
  return count[1] === 1 && !call.has('drop') ? vector('any') : join(vector('any'), matrix('any'));
}

export default definePackage({
  rows: describedRows('matrixStats', {
    [margins(
      'Medians',
      'Sds',
      'Vars',
      'Mins',
      'Maxs',
      'Sums2',
      'Means2',
      'Prods',
      'Mads',
      'IQRs',
      'Counts',
      'LogSumExps',
      'WeightedMeans',
    )]: NUMBERS,
    [margins('Anys', 'Alls')]: BOOLS,
    [margins('Cumsums', 'Cumprods', 'Diffs', 'Ranks', 'Ranges')]: matrix('number'),
    [margins('Quantiles')]: quantiles,
    'logSumExp weightedMedian weightedMean weightedSd weightedVar': vector('number', ONE),
  }),
});
