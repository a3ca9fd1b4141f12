import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns } from '../dialects/fits/results.js';
import { saving, tabulating } from '../dialects/output/rows.js';
import { FILE, MARKUP } from '../dialects/output/tables.js';

export default defineStatistics({
  traits: { 'unsafe to try': 'save_kable' },
  rows: {
    kbl: tabulating('x, format:flag, ...', MARKUP),
    [`kable_styling kable_classic kable_classic_2 kable_material kable_paper kable_minimal add_header_above row_spec column_spec pack_rows group_rows
        collapse_rows add_indent footnote landscape scroll_box`]: returns('kable_input:text, ...', MARKUP),
    add_footnote: returns('input:text, ...', MARKUP),
    'cell_spec text_spec': returns('x, ...', MARKUP),
    linebreak: returns('x:text, ...', MARKUP),
    save_kable: saving(tabulating(`x, ${FILE}, ...`)),
  },
  reexports: { knitr: ['kable'], magrittr: ['%>%'] },
});
