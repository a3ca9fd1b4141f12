import { scalar } from '../../../../lattice/index.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    standardGeneric: { signature: 'f, fdef', intrinsic: 'standardGeneric', effects: ['generic'] },
    isS4: { signature: 'object:shape', result: scalar('bool') },
  },
});
