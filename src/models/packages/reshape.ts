/** reshape2's predecessor, which names its arguments and columns otherwise. */
import { widen } from '../operations/reshape.js';
import { cast, melt } from '../dialects/tidy/melting.js';
import { reshape } from '../dialects/tidy/steps.js';
import { verbOf } from '../dialects/tidy/verbs.js';
import { definePackage } from '../model.js';
import { compound } from '../operations/operation.js';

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
