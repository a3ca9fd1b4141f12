/** The multivariate normal and t distributions. */
import { ANY_COUNT, matrix, object, ONE, openList, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { describedRows, doing } from '../dialects/vectors/rules.js';
import { definePackage } from '../model.js';
import { countOf, NUMBERS } from '../shared/cells.js';

/** One row for each draw. The means and the covariances each tell the number of columns. */
function draws(n: Shape, call: Call): Shape {
  const [mean, sigma] = [call.arg('mean')?.shape, call.shape('sigma')];
  const size = sigma.kind === 'matrix' ? sigma.dims?.[1] : mean?.kind === 'vector' ? mean.length : undefined;
  return matrix('number', [countOf(n), size ?? ANY_COUNT]);
}

export default definePackage({
  rows: describedRows('mvtnorm', {
    'rmvnorm rmvt': doing(draws, 'random'),
    'dmvnorm dmvt': NUMBERS,
    // The default algorithm integrates at random points.
    'pmvnorm pmvt': doing(vector('number', ONE), 'random'),
    'qmvnorm qmvt': doing(openList({ quantile: vector('number', ONE) }), 'random'),
    'GenzBretz Miwa TVPACK': object(),
  }),
});
