/** reshape2's predecessor, which names its arguments and columns otherwise. */
import { datasetWith, OPEN_FIELDS, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { cast, melt } from '../dialects/tidy/melting.js';
import { reshape } from '../dialects/tidy/steps.js';
import { verbOf } from '../dialects/tidy/verbs.js';
import { definePackage } from '../model.js';
import { takeCells } from '../operations/extract.js';
import { compound } from '../operations/operation.js';
import { widen } from '../operations/reshape.js';
import { givenDots, type Traced } from '../operations/traced.js';
import { concatFields } from '../shared/columns.js';

/** Every combination of the tables' distinct rows. */
function crossTables(call: Call): Traced | Shape {
  const parts = givenDots(call);
  const fields = parts.map(({ shape }) => (shape.kind === 'dataset' ? shape.fields : OPEN_FIELDS));
  const result = datasetWith(concatFields(fields), { classes: undefined });
  return takeCells(call, { values: parts, by: parts, result });
}

export default definePackage({
  secondary: true,
  reexports: { plyr: ['rename', 'round_any'] },
  rows: {
    melt: compound(
      {
        signature: 'data, id.vars, measure.vars, variable_name, na.rm:flag, ..., varnames',
        step: reshape('longer', 'measure.vars'),
      },
      (call) => melt(call, 'variable_name', 'value', ['X1', 'X2']),
    ),
    'expand.grid.df': compound({ signature: '...:table, unique:flag', step: { kind: 'data-create' } }, crossTables),
    cast: verbOf(
      widen,
      'data:data, fun.aggregate:callee, subset:quoted, *',
      reshape('wider', 'formula'),
      (call, table) => {
        const plan = cast(call, table, 'value', { classes: undefined });
        // A formula with `|` gives a list, and one with three sides an array.
        return plan.ids.entries.length > 0 && plan.namesFrom ? plan : undefined;
      },
    ),
  },
});
