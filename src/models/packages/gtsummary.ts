import { inheriting, listOf, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { byFlag, instance, returns, someFrame } from '../dialects/fits/results.js';
import { combine, tabulating } from '../dialects/output/rows.js';
import { MARKUP } from '../dialects/output/tables.js';
import type { Model } from '../model.js';

const TABLE = inheriting(['gtsummary']);

/** `return_calls` asks for the code that would make the table. */
const converting = (table: Shape): Model =>
  returns('x, ...:quoted, return_calls:flag', byFlag('return_calls', false, listOf(), table));

// Further arguments select columns, often on the left of a formula.
export default defineStatistics({
  secondary: true,
  rows: {
    [combine('tbl', 'summary svysummary cross continuous uvregression strata')]: tabulating(
      'data:data, ...:quoted',
      TABLE,
    ),
    'tbl_regression tbl_survfit': tabulating('x, ...:quoted', TABLE),
    'tbl_merge tbl_stack': tabulating('tbls, ...', TABLE),
    [`${combine('add', 'p q n nevent overall ci difference global_p stat_label significance_stars glance_table glance_source_note')}
      ${combine('modify', 'header spanning_header caption footnote table_body table_styling column_hide column_unhide fmt_fun')}
      bold_labels bold_levels bold_p italicize_labels italicize_levels sort_p filter_p remove_row_type`]: returns(
      'x, ...:quoted',
      TABLE,
    ),
    as_gt: converting(instance('gt_tbl list')),
    as_flex_table: converting(instance('flextable')),
    'as_kable as_kable_extra': converting(MARKUP),
    as_hux_table: converting(someFrame()),
    [combine('theme_gtsummary', 'compact journal language mean_sd')]: {
      signature: '...',
      effects: ['configures', 'invisible'],
    },
  },
  reexports: { magrittr: ['%>%'], dplyr: ['select', 'mutate', 'vars'], tibble: ['as_tibble'] },
});
