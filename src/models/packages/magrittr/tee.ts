import type { Shape } from '../../../../lattice/index.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    '%T>%': {
      signature: 'lhs:alias, rhs:callee',
      result(call): Shape {
        call.invoke(call.shape('rhs'), [{ shape: call.shape('lhs') }]);
        return call.shape('lhs');
      },
      sharesArgument: true,
    },
  },
});
