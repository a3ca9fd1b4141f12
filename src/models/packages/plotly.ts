import { instance } from '../dialects/fits/results.js';
import { combine } from '../dialects/output/ggplot.js';

const FIGURE = instance('plotly htmlwidget');

/** A figure holds its data, of which later formulas may show any column. */
const EXTENDING = row(assemble, { signature: 'p, ..., data:data' }, (call) => ({
  parts: [argument(call, 'p'), argument(call, 'data')],
  result: FIGURE,
}));

export default defineStatistics({
  attaches: ['ggplot2'],
  secondary: true,
  rows: {
    'plot_ly plot_geo': plotting('data:data, ...', FIGURE),
    ggplotly: rendering('p, ...', 'p', FIGURE, {}),
    subplot: arranging('...', FIGURE),
    [combine('add', 'trace markers lines bars boxplot histogram heatmap ribbons segments surface text annotations')]: EXTENDING,
    // For a matrix, `layout` is that of graphics.
    'layout.plotly config hide_legend colorbar': returns('p, ...', FIGURE),
  },
});
