/** Parts, factors and tests of the matrices of this package. */
import { object, ONE, vector } from '../../../../lattice/index.js';
import { describedRows, doing } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: describedRows('Matrix', {
    'tril triu band drop0 expm Hilbert sparseVector spMatrix fac2sparse Cholesky lu': object(),
    rsparsematrix: doing(object(), 'random'),
    'isDiagonal isTriangular': vector('bool', ONE),
    readMM: { roles: { file: 'resource' }, result: object(), effects: ['file', 'reads'] },
  }),
});
