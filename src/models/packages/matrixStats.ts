/** Statistics of the rows or columns of a matrix. */
import { type Element, exactly, join, matrix, ONE, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { describedRows, reducing, type Rule } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { BOOL, cellCount, NUMBERS } from '../shared/cells.js';

const margins = (statistics: string): string =>
  statistics
    .split(/\s+/)
    .flatMap((name) => [`row${name}`, `col${name}`])
    .join(' ');

/** One row per row or column of the input; a single row or column is dropped to a vector. */
function quantiles(x: Shape, call: Call): Shape {
  const groups = x.kind === 'matrix' ? x.dims?.[call.name.startsWith('row') ? 0 : 1] : undefined;
  const count = call.has('probs') ? cellCount(call.shape('probs')) : exactly(5);
  const whole = !call.has('rows') && !call.has('cols');
  if (call.flag('drop', true) === false || (whole && groups && groups[0] > 1 && count[0] > 1)) return matrix('any');
  return count[1] === 1 && !call.has('drop') ? vector('any') : join(vector('any'), matrix('any'));
}

/** One value for each row or column, unless only some are asked for. */
const perMargin = (element: Element): Rule =>
  reducing((x, call) => {
    const whole =
      x.kind === 'matrix' && x.dims?.length === 2 && !['rows', 'cols', 'dim.'].some((formal) => call.has(formal));
    return vector(element, whole ? x.dims[call.name.startsWith('row') ? 0 : 1] : undefined);
  });

export default definePackage({
  rows: describedRows('matrixStats', {
    [margins('Medians Sds Vars Mins Maxs Sums2 Means2 Prods Mads IQRs Counts OrderStats')]: perMargin('number'),
    [margins('LogSumExps WeightedMeans WeightedMedians WeightedSds WeightedVars WeightedMads')]: NUMBERS,
    [margins('Anys Alls AnyNAs')]: perMargin('bool'),
    [margins('Cumsums Cumprods Cummins Cummaxs Diffs Ranks Ranges Tabulates')]: matrix('number'),
    [margins('Quantiles')]: quantiles,
    'logSumExp weightedMedian weightedMean weightedSd weightedVar weightedMad sum2 mean2 product iqr': vector(
      'number',
      ONE,
    ),
    'binCounts binMeans diff2': NUMBERS,
    anyMissing: BOOL,
  }),
});
