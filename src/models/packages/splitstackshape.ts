import { datasetWith, lengthOf, removeUnknownFields } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { BASE_R } from '../dialects/base/dialect.js';
import { definePackage } from '../model.js';
import { row } from '../operations/operation.js';
import { keepRows, type KeptRows } from '../operations/rows.js';
import { given, type Table } from '../operations/traced.js';
import { asDataset, dropColumns } from '../shared/columns.js';

/** Repeats each row. A column of counts is dropped by default. */
function expandRows(call: Call, table: Table): KeptRows | undefined {
  const data = table.shape;
  // A data frame of one column becomes a vector.
  if (lengthOf(data)[1] <= 1) return undefined;
  const byColumn = call.flag('count.is.col', true);
  const name = byColumn ? call.string('count') : undefined;
  const drops = byColumn !== false && call.flag('drop', true);
  const fields =
    drops === false
      ? data.fields
      : drops && name !== undefined
        ? dropColumns(data, [name]).fields
        : removeUnknownFields(data.fields);
  return {
    table,
    dialect: {
      ...BASE_R,
      rebuilt: () => datasetWith(fields, { flavor: data.flavor, classes: undefined, groups: undefined }),
    },
    keys: name === undefined ? [] : [name],
    by: byColumn !== false && name === undefined ? [table] : [],
  };
}

export default definePackage({
  rows: {
    expandRows: row(keepRows, { signature: 'dataset:data+not-null, *', step: { kind: 'data-reshape' } }, (call) =>
      expandRows(call, given(call, call.arg('dataset'), asDataset(call.shape('dataset')))),
    ),
  },
});
