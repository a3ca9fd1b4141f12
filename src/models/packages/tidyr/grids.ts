/** Tables of all combinations. */
import { ANY_COUNT, datasetWith, mapFields, multiplyCounts } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { madeFields, madeTable, newColumns } from '../../dialects/tidy/new-columns.js';
import { POSITION_HELPERS } from '../../dialects/tidy/select/helpers.js';
import { CREATE } from '../../dialects/tidy/steps.js';
import { TIBBLE } from '../../dialects/tidy/tables.js';
import { TIDY } from '../../dialects/tidy/verbs.js';
import { definePackage } from '../../model.js';
import { compound } from '../../operations/operation.js';
import { keepRows } from '../../operations/rows.js';
import type { Table } from '../../operations/traced.js';
import { words } from '../../shared/text.js';

function grid(call: Call): Table {
  const columns = newColumns(call);
  const rows =
    call.name === 'expand_grid' && columns.sizes.length > 0
      ? columns.sizes.map((size) => size ?? ANY_COUNT).reduce(multiplyCounts)
      : ANY_COUNT;
  // A series that is repeated is none any more.
  const fields = mapFields(madeFields(call, columns), (column) =>
    column.kind === 'vector' && column.classes?.includes('ts') ? { ...column, classes: undefined } : column,
  );
  const table = madeTable(call, columns, datasetWith(fields, { ...TIBBLE, rows }));
  // The others keep the distinct values, in order.
  return call.name === 'expand_grid'
    ? table
    : keepRows(call, { table, dialect: TIDY, by: [table], regroups: true, rows });
}

export default definePackage({
  reexports: { tibble: words('tibble tribble as_tibble'), tidyselect: POSITION_HELPERS },
  rows: {
    'crossing nesting': compound({ signature: '...:lazy, .name_repair:flag', step: CREATE }, grid),
    expand_grid: compound({ signature: '...:lazy, .name_repair:flag, .vary:flag', step: CREATE }, grid),
  },
});
