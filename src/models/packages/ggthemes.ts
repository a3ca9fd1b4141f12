import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns } from '../dialects/fits/results.js';
import { COLOURED, SETTING, THEMED } from '../dialects/output/ggplot.js';
import { PALETTE } from '../dialects/output/graphics.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    [combine(
      'theme',
      `base calc clean economist economist_white excel excel_new few fivethirtyeight foundation gdocs hc igray map pander
      par solarized solid stata tufte wsj`,
    )]: THEMED,
    [combine(COLOURED, 'colorblind economist few fivethirtyeight gdocs ptol solarized stata tableau wsj')]: SETTING,
    'colorblind_pal tableau_color_pal few_pal stata_pal': returns('...', PALETTE),
  },
});
