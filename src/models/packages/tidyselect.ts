import { allDiffer, ANY_COLUMN, constants, exactFields, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { selectFormal } from '../dialects/tidy/select/evaluate.js';
import { POSITION_HELPERS } from '../dialects/tidy/select/helpers.js';
import { definePackage } from '../model.js';
import { compound } from '../operations/operation.js';
import { isExact, outputName } from '../operations/selection.js';

/** The chosen names, each named as it is to be called. */
function varsSelect(call: Call): Shape {
  const names = call.strings('.vars');
  const hasOptions = ['.include', '.exclude', '.strict'].some((formal) => call.has(formal));
  if (!names || hasOptions || !allDiffer(names) || names.includes('')) return vector('string');
  const fields = exactFields(names.map((name) => ({ name, shape: ANY_COLUMN })));
  const { selection } = selectFormal(call, fields, '...');
  if (!isExact(selection) || selection.picks.length === 0) return vector('string');
  return {
    ...constants(
      selection.picks.map(({ field }) => field.name),
      'string',
    ),
    names: selection.picks.map(outputName),
  };
}

/** Selections read their helpers themselves; these rows serve where one is called for its positions. */
export default definePackage({
  rows: {
    [POSITION_HELPERS.join(' ')]: { signature: '...', result: vector('number') },
    vars_select: compound({ signature: '.vars:text, ...:quoted, .include:text, *' }, varsSelect),
  },
});
