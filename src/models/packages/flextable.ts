import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, returns } from '../dialects/fits/results.js';
import { combine, saving, tabulating } from '../dialects/output/rows.js';

const TABLE = instance('flextable');

export default defineStatistics({
  secondary: true,
  traits: {
    'unsafe to try': 'save_as_image save_as_html',
    'named like data': 'width height color font bg align',
  },
  rows: {
    'flextable qflextable regulartable': tabulating('data:data, ...', TABLE),
    as_flextable: tabulating('x, ...', TABLE),
    [`autofit align valign bold italic color bg font fontsize padding width height line_spacing hline vline hline_top
      hline_bottom border_remove border_outer border_inner_h merge_v merge_h merge_at set_caption set_header_labels
      set_table_properties add_header_row add_header_lines add_footer_lines fit_to_width fix_border_issues
      ${combine('colformat', 'double num int')} ${combine('theme', 'apa booktabs box vanilla zebra')}`]: returns(
      'x:object, ...',
      TABLE,
    ),
    'save_as_docx save_as_html save_as_pptx save_as_rtf': saving(tabulating('..., path:resource+written')),
    body_add_flextable: tabulating('x:object, value, *', instance('rdocx')),
    save_as_image: saving(tabulating('x, path:resource+written, ...')),
    set_flextable_defaults: { signature: '...', effects: ['configures', 'invisible'] },
  },
});
