import { defineStatistics } from '../dialects/fits/callbacks.js';
import { LAYER, THEMED } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  rows: {
    [combine('geom', 'dots dotsinterval interval lineribbon pointinterval slab slabinterval swarm')]: LAYER,
    [combine(
      'stat',
      `ccdfinterval dots dotsinterval eye gradientinterval halfeye histinterval interval lineribbon pointinterval ribbon slab
      slabinterval`,
    )]: LAYER,
    'theme_ggdist theme_tidybayes': THEMED,
  },
});
