/** `stack` and `unstack`. */
import { ATOMIC, dataset, isKind, listOf, NO_FIELDS, oneOf, openDataset, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { onTableOr } from '../../dialects/base/dialect.js';
import { BASE_FRAME, tableFrom } from '../../dialects/base/frame-layout.js';
import { definePackage } from '../../model.js';
import { takeCells } from '../../operations/extract.js';
import { row } from '../../operations/operation.js';
import { lengthen } from '../../operations/reshape.js';
import { argument, type Table } from '../../operations/traced.js';
import { columnNamed } from '../../shared/unique-columns.js';

const STACKED = dataset({ values: ATOMIC, ind: vector('factor') }, BASE_FRAME);

function stackColumns(call: Call, table: Table): Table {
  return lengthen(call, {
    table,
    ids: NO_FIELDS,
    measured: undefined,
    labels: columnNamed('ind', vector('factor')),
    values: columnNamed('values', ATOMIC),
    times: undefined,
    layout: () => STACKED,
  });
}

export default definePackage({
  rows: {
    stack: onTableOr(
      {
        signature: 'x, ...:masked',
        step: { kind: 'data-reshape', anyObject: true, params: () => ({ direction: 'long' }) },
      },
      stackColumns,
      (call) => (isKind(call.shape('x'), 'list') ? tableFrom(call, argument(call, 'x'), STACKED) : call.unknown()),
    ),
    unstack: row(
      takeCells,
      { signature: 'x, *', step: { kind: 'data-reshape', params: () => ({ direction: 'wide' }) } },
      (call) => ({ values: [argument(call, 'x')], by: [], result: oneOf(openDataset([], BASE_FRAME), listOf(ATOMIC)) }),
    ),
  },
});
