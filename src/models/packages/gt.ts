import { defineStatistics } from '../dialects/fits/callbacks.js';
import { firstClassOf, instance, OBJECT, returns } from '../dialects/fits/results.js';
import { combine, inFolder, saving, tabulating } from '../dialects/output/rows.js';
import { MARKUP } from '../dialects/output/tables.js';

const TABLE = instance('gt_tbl list');

/** Most take a group of tables too. */
const STYLING = returns('data:object, ...:quoted', (call) =>
  firstClassOf(call.shape('data')) === 'gt_tbl' ? TABLE : OBJECT,
);

export default defineStatistics({
  traits: {
    'unsafe to try': 'gtsave',
    'named like data': 'md html',
  },
  rows: {
    gt: tabulating('data:data, ...', TABLE),
    [combine('tab', 'header spanner spanner_delim source_note footnote options style row_group stubhead caption')]:
      STYLING,
    [combine('cols', 'align hide move move_to_start move_to_end merge merge_range')]: STYLING,
    [combine('fmt', 'number integer percent scientific currency date markdown')]: STYLING,
    [combine('opt', 'row_striping table_font table_lines table_outline stylize align_table_header')]: STYLING,
    'sub_missing sub_zero data_color text_transform grand_summary_rows summary_rows row_group_order': STYLING,
    'cols_label cols_width': returns('.data:object, ...:quoted', OBJECT),
    'as_latex as_raw_html as_rtf': returns('data, ...', MARKUP),
    'md html': returns('text:text, ...', MARKUP),
    gtsave: saving(tabulating('data, filename:resource+written, ..., path'), inFolder),
  },
});
