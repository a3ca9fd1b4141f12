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
import { BASE_R, onTableOr } from '../../dialects/base/dialect.js';
import { positions, someItems, somePositions, take, upTo, withRowsOf } from '../../dialects/base/take.js';
import { definePackage } from '../../model.js';
import { keepRows } from '../../operations/rows.js';
import { argument, seenAs, type Table } from '../../operations/traced.js';
import { rowCountOf, withFields } from '../../shared/columns.js';

function keptCount(call: Call, total: Interval): Interval {
  const n = call.number('n', 6);
  const whole = n !== undefined && Number.isInteger(n);
  const kept = (count: number): number => (!whole ? count : n < 0 ? Math.max(count + n, 0) : Math.min(count, n));
  return [whole ? kept(total[0]) : 0, kept(total[1])];
}

/** A second count cuts the columns. */
const cutsColumns = (call: Call): boolean => lengthOf(call.shape('n', constant(6)))[0] > 1;

function endOfTable(call: Call, table: Table): Table {
  const data = table.shape;
  const plan = { dialect: BASE_R, by: [argument(call, 'n')] };
  return cutsColumns(call)
    ? keepRows(call, { ...plan, table: seenAs(table, withFields(data, removeUnknownFields(data.fields))) })
    : keepRows(call, { ...plan, table, rows: keptCount(call, data.rows) });
}

function headOrTail(call: Call): Shape {
  const source = call.shape('x');
  const total = rowCountOf(source);
  const count = keptCount(call, total);
  if (source.kind === 'matrix') return cutsColumns(call) ? matrix(source.element, null) : withRowsOf(source, count);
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
    'head tail': onTableOr(
      { signature: 'x, n, ...', step: { kind: 'data-filter', anyObject: true, params: { rows: 'n' } } },
      endOfTable,
      (call) => someItems(call, 'x', headOrTail(call), false),
    ),
  },
});
