/** Tables of all combinations. */
import { ANY_COUNT, datasetWith, multiplyCounts, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { madeFields, newColumns } from '../../dialects/tidy/new-columns.js';
import { POSITION_HELPERS } from '../../dialects/tidy/select/helpers.js';
import { CREATE } from '../../dialects/tidy/steps.js';
import { TIBBLE } from '../../dialects/tidy/tables.js';
import { definePackage } from '../../model.js';
import { words } from '../../shared/text.js';

function grid(call: Call): Shape {
  const columns = newColumns(call);
  const rows =
    call.name === 'expand_grid' && columns.sizes.length > 0
      ? columns.sizes.map((size) => size ?? ANY_COUNT).reduce(multiplyCounts)
      : ANY_COUNT;
  return datasetWith(madeFields(call, columns), { ...TIBBLE, rows });
}

export default definePackage({
  reexports: { tibble: words('tibble tribble as_tibble'), tidyselect: POSITION_HELPERS },
  rows: {
    'expand_grid crossing nesting': {
      signature: '...:lazy, .name_repair:flag, .vary:flag',
      step: CREATE,
      result: grid,
    },
  },
});
