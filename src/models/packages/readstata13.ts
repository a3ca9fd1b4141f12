import type { Interval } from '../../../lattice/index.js';
import { reader, UNSEEN_FRAME } from '../dialects/files/files.js';
import { readAsFrame, renamingWriter, STATA_AS_FRAME } from '../dialects/files/labelled-files.js';
import { definePackage } from '../model.js';
import { withRows } from '../shared/columns.js';

export default definePackage({
  rows: {
    'read.dta13': reader(
      `file:resource, convert.factors:flag, generate.factors:flag, encoding, fromEncoding, convert.underscore:flag,
     missing.type:flag, convert.dates:flag, replace.strl:flag, add.rownames:flag, nonint.factors:flag, select.rows,
     select.cols, ...`,
      (call, path) => {
        const data = readAsFrame(call, path, STATA_AS_FRAME);
        if (['select.cols', 'add.rownames', 'replace.strl'].some((formal) => call.has(formal))) return UNSEEN_FRAME;
        if (data.kind !== 'dataset') return data;
        // It makes up a row for a file that has none.
        const rows: Interval = [data.rows[0], Math.max(1, data.rows[1])];
        return call.has('select.rows') ? withRows({ ...data, rows }) : { ...data, rows };
      },
    ),
    'save.dta13': renamingWriter('data:data, file:resource, data.label, ..., version, add.rownames:flag'),
  },
});
