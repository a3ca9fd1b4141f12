import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, OBJECT, returns } from '../dialects/fits/results.js';
import { saving, tabulating } from '../dialects/output/rows.js';

const GT = instance('gt_tbl list');

export default defineStatistics({
  rows: {
    gt: tabulating('data:data, ...', GT),
    [`tab_header tab_spanner tab_source_note tab_footnote tab_options tab_style cols_label cols_align cols_hide
        fmt_number fmt_percent`]: returns('data, ...:quoted', OBJECT),
    gtsave: saving(tabulating('data, filename:resource+written, ...')),
  },
});
