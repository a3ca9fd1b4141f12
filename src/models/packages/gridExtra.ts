import { part } from '../dialects/output/ggplot.js';

export default defineStatistics({
  rows: {
    'grid.arrange arrangeGrob': arranging('...', OBJECT),
    marrangeGrob: plotting('grobs, ...', OBJECT),
    tableGrob: part('d, ...'),
    'ttheme_default ttheme_minimal': returns('...', listOf()),
  },
});
