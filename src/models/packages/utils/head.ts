/** `head` and `tail`. */
import {
  constant,
  exactCount,
  type Interval,
  lengthOf,
  matrix,
  MAX_LISTED,
  optionOf,
  removeUnknownFields,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { positions, somePositions, take, upTo, withRowsOf } from '../../dialects/base/take.js';
import { definePackage } from '../../model.js';
import { rowCountOf, withFields, withRows } from '../../shared/columns.js';

function headOrTail(call: Call): Shape {
  const source = call.shape('x');
  const n = call.number('n', 6);
  const whole = n !== undefined && Number.isInteger(n);
  const kept = (count: number): number => (!whole ? count : n < 0 ? Math.max(count + n, 0) : Math.min(count, n));
  const total = rowCountOf(source);
  const count: Interval = [whole ? kept(total[0]) : 0, kept(total[1])];
  if (source.kind === 'dataset' || source.kind === 'matrix') {
    if (lengthOf(call.shape('n', constant(6)))[0] <= 1) return withRowsOf(source, count);
    return source.kind === 'dataset'
      ? withRows(withFields(source, removeUnknownFields(source.fields)))
      : matrix(source.element, null);
  }
  const [size, taken] = [exactCount(total), exactCount(count)];
  const known = size !== undefined && taken !== undefined && taken <= MAX_LISTED;
  const part = take(
    call,
    source,
    known ? positions(upTo(taken).map((at) => (call.name === 'head' ? at : at + size - taken))) : somePositions(count),
  );
  // Newer versions of R keep a time series one.
  return part.kind === 'vector' && optionOf(source, 'vector')?.classes?.includes('ts')
    ? { ...part, classes: undefined }
    : part;
}

export default definePackage({
  rows: {
    'head tail': {
      signature: 'x, n, ...',
      result: headOrTail,
      step: { kind: 'data-filter', anyObject: true, params: { rows: 'n' } },
    },
  },
});
