import { list, listOf } from '../../../../lattice/index.js';
import { definePackage } from '../../model.js';
import { namesOf } from '../../shared/items.js';
import { codeValue, statementsOf } from '../../shared/statements.js';

export default definePackage({
  rows: {
    parse_exprs: {
      signature: 'x',
      effects: ['lang'],
      result(call) {
        const code = call.codeOf(
          call.delegate(
            'base::str2expression',
            call.args.map(({ shape }) => ({ shape })),
          ),
        );
        const isUnnamed = namesOf(call.shape('x'))?.length === 0;
        return code && isUnnamed
          ? list(statementsOf(code).map((one) => ({ name: '', shape: codeValue(call, one) })))
          : listOf();
      },
    },
  },
});
