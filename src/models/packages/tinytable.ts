import { ATOMIC, type Shape, stringOf } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { extending, instance, returns, someFrame } from '../dialects/fits/results.js';
import { saving, tabulating } from '../dialects/output/rows.js';
import { MARKUP } from '../dialects/output/tables.js';

const TABLE = instance('tinytable');

/** Without an extension, `output` names a format, whose text is returned. */
const fileIn = (output: Shape): Shape | undefined => (/^\w*$/.test(stringOf(output) ?? '.') ? undefined : output);

function saved(call: Call): Shape {
  const output = call.string('output');
  if (output === 'dataframe') return someFrame();
  return output !== undefined && /^(latex|html|markdown|typst)$/.test(output) ? MARKUP : call.unknown();
}

/** It also formats a data frame or a vector. */
function formatted(call: Call): Shape {
  const x = call.shape('x');
  if (x.kind === 'object') return TABLE;
  return x.kind === 'dataset' ? extending(x) : x.kind === 'vector' ? ATOMIC : call.unknown();
}

export default defineStatistics({
  traits: { 'named like data': 'tt' },
  rows: {
    tt: tabulating('x:data, ...', TABLE),
    'style_tt group_tt theme_tt plot_tt theme_latex theme_html theme_striped theme_grid theme_empty': returns(
      'x:object, ...:masked',
      TABLE,
    ),
    format_tt: returns('x, ...:masked', formatted),
    save_tt: saving(tabulating('x, output:resource+written, ...', saved), fileIn),
  },
});
