/** Rows with missing values. */
import { ANY_COUNT, atMost, isKind, resized, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { definePackage } from '../../model.js';
import { perhapsShared, rowCountOf, withRows } from '../../shared/columns.js';

function omitMissing(call: Call): Shape {
  const source = call.shape('object');
  // A data.table without a missing value is given back as it is.
  if (source.kind === 'dataset') return perhapsShared(withRows(source));
  if (source.kind === 'vector') return source.values ? source : resized(source, atMost(source.length));
  if (source.kind === 'matrix')
    return {
      ...source,
      rowNames: undefined,
      dims: source.dims?.map((extent, axis) => (axis === 0 ? atMost(extent) : extent)),
    };
  return isKind(source, 'list', 'null') ? source : call.unknown();
}

export default definePackage({
  rows: {
    'na.omit na.exclude': {
      signature: 'object, ...',
      result: omitMissing,
      sharesArgument: true,
      step: { kind: 'data-filter', anyObject: true, params: () => ({ condition: 'no missing values' }) },
    },
    'na.fail na.pass': { signature: 'object, ...', result: (call) => call.shape('object'), sharesArgument: true },
    'complete.cases': {
      signature: '...',
      result: (call) =>
        vector(
          'bool',
          call.dots[0] && isKind(call.dots[0].shape, 'dataset', 'vector') ? rowCountOf(call.dots[0].shape) : ANY_COUNT,
        ),
    },
  },
});
