import { lookAhead } from '../../../flowr/look-ahead.js';
import type { Call } from '../../call.js';
import { definePackage } from '../../model.js';
import { haveOneType, UnmetDemand } from '../../operations/demands.js';
import { combines, takesTest } from '../../operations/operands.js';

function casesAgree({ dots }: Call): UnmetDemand | undefined {
  const values = dots.flatMap((arg, at) => (at % 2 ? { label: `case ${(at + 1) / 2}`, shape: arg.shape, arg } : []));
  return haveOneType(values, 'combined');
}

/** `setDT` may convert a table where the analysis does not see it. */
function isKeyable(call: Call): UnmetDemand | undefined {
  const table = call.shape('x');
  const isOther = table.kind === 'dataset' && (table.flavor === 'data.frame' || table.flavor === 'tibble');
  return isOther && !lookAhead(call.node.script, 'has setDT', ({ text }) => text.includes('setDT'))
    ? new UnmetDemand(
        'table-syntax',
        `\`${call.name}\` needs a data.table, and this is a ${table.flavor}; \`setDT()\` makes one`,
      )
    : undefined;
}

export default definePackage({
  demands: { fifelse: [takesTest('test'), combines('yes no')], fcase: [casesAgree], 'setkey setkeyv': [isKeyable] },
});
