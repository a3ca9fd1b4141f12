import { listOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { OBJECT, returns } from '../dialects/fits/results.js';
import { arranging, part, plotting } from '../dialects/output/ggplot.js';

export default defineStatistics({
  rows: {
    'grid.arrange arrangeGrob': arranging('...', OBJECT, { atOnce: true }),
    marrangeGrob: plotting('grobs, ...', OBJECT),
    tableGrob: part('d, ...'),
    'ttheme_default ttheme_minimal': returns('...', listOf()),
  },
});
