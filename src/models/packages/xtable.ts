import { openDataset, type Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { saving, tabulating } from '../dialects/output/rows.js';
import { FILE, MARKUP } from '../dialects/output/tables.js';

/** The table is still a data frame, with the columns of the one that it was made from. */
function xtable(call: Call): Shape {
  const source = call.shape('x');
  const details = { flavor: 'data.frame', classes: ['xtable'] } as const;
  const plain = source.kind === 'dataset' && source.classes?.length === 0;
  const table = openDataset([], details);
  return plain ? { ...table, fields: source.fields, rows: source.rows } : table;
}

export default defineStatistics({
  rows: {
    xtable: tabulating('x, caption, label, align, digits, display, ...', xtable),
    'print.xtable': saving({ ...tabulating(`x, type:flag, ${FILE}, ...`, MARKUP), effects: ['prints', 'invisible'] }),
  },
});
