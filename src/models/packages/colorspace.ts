import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COLOURED, SETTING } from '../dialects/output/ggplot.js';
import { COLOURS } from '../dialects/output/graphics.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  secondary: true,
  rows: {
    'lighten darken qualitative_hcl sequential_hcl diverging_hcl rainbow_hcl': COLOURS,
    [combine(COLOURED, combine('discrete continuous', 'qualitative sequential diverging'))]: SETTING,
  },
});
