import { join, NULL } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { saving, tabulating } from '../dialects/output/rows.js';
import { FILE, MARKUP } from '../dialects/output/tables.js';
import { mayBeGiven } from '../shared/cells.js';

export default defineStatistics({
  rows: {
    'texreg screenreg htmlreg': saving(
      tabulating(`l, ${FILE}, ...`, (call) => (mayBeGiven(call, 'file') ? join(MARKUP, NULL) : MARKUP)),
    ),
  },
});
