/** MATLAB's functions for matrices and numerical analysis. */
import { ANY_COUNT, exactly, join, list, matrix, ONE, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { arithmeticOn } from '../dialects/vectors/numbers.js';
import { describedRows, doing, elementwise, meantFor } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { BOOL, countOf, isCells, looselyLike, members, NUMBERS, type Transfer } from '../shared/cells.js';

/** Square unless `m` is given. Without rows or columns it has neither, and may be logical. */
function filled(n: Shape, call: Call): Shape {
  const extents = [n, call.shape('m', n)].map(countOf);
  return extents.every(([least]) => least > 0) ? matrix('number', extents) : matrix('any');
}

const grid: Transfer = (_, call) => {
  const count = call.has('n') ? countOf(call.shape('n')) : exactly(call.name === 'linspace' ? 100 : 50);
  return vector('number', count[0] > 1 ? count : ANY_COUNT);
};

const MATRIX = matrix('any');
const ONE_VALUE = vector('any', ONE);

export default definePackage({
  rows: describedRows('pracma', {
    'zeros ones eye': filled,
    'rand randn': doing(filled, 'random'),
    'linspace logspace': grid,
    'repmat Reshape pinv inv blkdiag cumtrapz detrend': MATRIX,
    // A single row or column loses its dimensions.
    'flipud fliplr': (x) =>
      x.kind === 'matrix' && x.dims?.every(([least]) => least > 1) ? MATRIX : join(MATRIX, vector('any')),
    meshgrid: list(members('X Y', MATRIX)),
    'size movavg interp1': NUMBERS,
    'numel Rank Norm': vector('number', ONE),
    ndims: meantFor({ x: 'cells' }, vector('number', ONE)),
    'trapz Trace': ONE_VALUE,
    'polyfit polyval': (_, call) =>
      call.args.every(({ shape }) => shape.kind === 'vector') ? vector('any') : call.unknown(),
    isempty: BOOL,
    'erf erfc deg2rad rad2deg': elementwise((x, call) => (isCells(x) ? looselyLike('number', x) : call.unknown())),
    ceil: elementwise(arithmeticOn),
  }),
  secondary: true,
});
