import type { Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { someFrame } from '../../dialects/fits/results.js';
import { saving, tabulating } from '../../dialects/output/rows.js';
import { FILE, MARKUP } from '../../dialects/output/tables.js';
import { mayBeGiven } from '../../shared/cells.js';

function etable(call: Call): Shape {
  const latex = mayBeGiven(call, 'file') ? undefined : call.flag('tex', false);
  if (latex === undefined || call.dots.some(({ name }) => /^(view|export|markdown|style.tex)/.test(name ?? '')))
    return call.unknown();
  return latex ? MARKUP : someFrame();
}

export default defineStatistics({
  rows: {
    'etable esttable': saving(tabulating(`..., tex:flag, ${FILE}`, etable)),
    esttex: saving(tabulating(`..., ${FILE}`)),
  },
});
