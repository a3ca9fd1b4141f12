import {
  exactCount,
  isKind,
  lengthOf,
  list,
  matrix,
  model,
  object,
  oneOf,
  orNull,
  type Shape,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { factorCount } from '../dialects/base/groups.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator } from '../dialects/fits/estimator.js';
import { ANY_CLASS, hasOnly, resultTable } from '../dialects/fits/result-tables.js';
import {
  each,
  NUMBER_MATRIX,
  NUMBERS,
  NUMBERS_OR_MATRIX,
  OBJECT,
  random,
  returns,
  SERIES_MATRIX,
  someFrame,
} from '../dialects/fits/results.js';
import { drawing } from '../dialects/output/rows.js';
import { rowCountOf } from '../shared/columns.js';
import { numberedNames } from '../shared/names.js';

const MOMENTS = 'vars, n, mean, sd';
const SHAPE_FIGURES = 'median, trimmed, mad, min, max, range, skew, kurtosis, se';

/** One column names each grouping variable. */
function groupRows(call: Call): Shape {
  const count = exactCount(factorCount(call.shape('group')));
  const mayNameColumns =
    call.shape('x').kind !== 'vector' &&
    lengthOf(call.shape('group'))[0] < rowCountOf(call.shape('x'))[1] &&
    !isKind(call.shape('group'), 'list', 'dataset');
  const isPlain =
    count && !mayNameColumns && isKind(call.shape('x'), 'vector', 'dataset') && hasOnly(call, 'na.rm type trim digits');
  if (!isPlain) return someFrame();
  const names = ['item', ...numberedNames('group', count), ...`${MOMENTS}, ${SHAPE_FIGURES}`.split(', ')];
  return resultTable(names.map((name) => `${name}:any`).join(), ANY_CLASS);
}

export default defineStatistics({
  secondary: true,
  rows: {
    // A correlation matrix gives no scores.
    'fa principal': estimator(
      'r, nfactors, ...',
      model(undefined, [
        { name: 'loadings', shape: SERIES_MATRIX },
        { name: 'scores', shape: orNull(NUMBER_MATRIX), optional: true },
      ]),
    ),
    alpha: returns('x, ...', object(undefined, { total: resultTable('raw_alpha, std.alpha, ...') })),
    'corr.test': returns('x, ...', object(undefined, each('r p', NUMBERS_OR_MATRIX))),
    ICC: returns('x, ...', object(undefined, { results: someFrame() })),
    KMO: returns('r', object(undefined, each('MSA MSAi', NUMBERS))),
    'cortest.bartlett': returns('R, ...', list(each('chisq p.value df', NUMBERS))),
    'fa.parallel': random(drawing('x, ...', OBJECT)),
    describe: returns('x, ...', (call) => {
      if (call.shape('x').kind === 'formula') return OBJECT;
      return hasOnly(call, 'na.rm type trim')
        ? resultTable(`${MOMENTS}, ${SHAPE_FIGURES}`, ANY_CLASS)
        : resultTable(`${MOMENTS}, ...`, ANY_CLASS);
    }),
    describeBy: returns('x, group, mat:flag, ...', (call) =>
      call.flag('mat', false) === true && call.has('group')
        ? groupRows(call)
        : oneOf(OBJECT, someFrame(), matrix('mixed', null)),
    ),
  },
});
