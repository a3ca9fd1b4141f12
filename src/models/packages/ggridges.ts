import { defineStatistics } from '../dialects/fits/callbacks.js';
import { LAYER, SETTING, THEMED } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    [combine(
      'geom',
      'density_ridges density_ridges2 density_ridges_gradient density_line ridgeline ridgeline_gradient',
    )]: LAYER,
    'stat_density_ridges stat_binline': LAYER,
    position_points_jitter: SETTING,
    theme_ridges: THEMED,
  },
});
