/** Rows with missing values. */
import { ANY_COUNT, atMost, isKind, resized, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { BASE_R, onTableOr } from '../../dialects/base/dialect.js';
import { someItems } from '../../dialects/base/take.js';
import { definePackage } from '../../model.js';
import { handingBack } from '../../operations/members.js';
import { keepRows } from '../../operations/rows.js';
import { seenAs, type Table, type Traced } from '../../operations/traced.js';
import { perhapsShared, rowCountOf } from '../../shared/columns.js';

function omitMissing(call: Call): Shape {
  const source = call.shape('object');

  if (source.kind === 'vector') return source.values ? source : resized(source, atMost(source.length));
  if (source.kind === 'matrix')
    return {
      ...source,
      rowNames: undefined,
      dims: source.dims?.map((extent, axis) => (axis === 0 ? atMost(extent) : extent)),
    };
  return isKind(source, 'list', 'null') ? source : call.unknown();
}

function completeRows(call: Call, table: Table): Traced {
  const kept = keepRows(call, { table, dialect: BASE_R, by: [table] });
  // A data.table without a missing value is given back as it is.
  return seenAs(kept, perhapsShared(kept.shape));
}

export default definePackage({
  rows: {
    'na.omit na.exclude': onTableOr(
      {
        signature: 'object, ...',
        sharesArgument: true,
        step: { kind: 'data-filter', anyObject: true, params: () => ({ condition: 'no missing values' }) },
      },
      completeRows,
      (call) => someItems(call, 'object', omitMissing(call), true),
    ),
    'na.fail na.pass': {
      signature: 'object, ...',
      result: (call) => handingBack(call, call.arg('object'), call.shape('object')),
      sharesArgument: true,
    },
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
