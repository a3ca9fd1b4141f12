/** Sparse matrices, which are objects. */
import { object, scalar } from '../../../../lattice/index.js';
import { definePackage } from '../../model.js';

const SPARSE = object();

export default definePackage({
  rows: {
    'Matrix sparseMatrix Diagonal KhatriRao bdiag bandSparse forceSymmetric sparse.model.matrix': {
      signature: '...',
      result: SPARSE,
    },
    nearPD: { signature: 'x, ...', result: object(['nearPD']) },
    rankMatrix: { signature: 'x, ...', result: scalar('number') },
    nnzero: { signature: 'x, ...', result: scalar('number') },
  },
  reexports: {
    base: 't diag diag<- solve chol chol2inv crossprod tcrossprod kronecker det norm qr drop unname rowSums colSums rowMeans colMeans'.split(
      ' ',
    ),
    utils: ['head', 'tail'],
  },
});
