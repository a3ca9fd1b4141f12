import { defineStatistics } from '../dialects/fits/callbacks.js';
import { instance, returns } from '../dialects/fits/results.js';
import { arranging, plotting, rendering } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';
import { assemble } from '../operations/draw.js';
import { row } from '../operations/operation.js';
import { argument } from '../operations/traced.js';

const FIGURE = instance('plotly htmlwidget');

/** A figure holds its data, of which later formulas may show any column. */
const EXTENDING = row(assemble, { signature: 'p:object, ..., data:data' }, (call) => ({
  parts: [argument(call, 'p'), argument(call, 'data')],
  result: FIGURE,
}));

export default defineStatistics({
  attaches: ['ggplot2'],
  secondary: true,
  traits: { 'named like data': 'config' },
  rows: {
    'plot_ly plot_geo': plotting('data:data, ...', FIGURE),
    ggplotly: rendering('p, ...', 'p', FIGURE, {}),
    subplot: arranging('...', FIGURE),
    [combine('add', 'trace markers lines bars boxplot histogram heatmap ribbons segments surface text annotations')]:
      EXTENDING,
    // For a matrix, `layout` is that of graphics.
    'layout.plotly config hide_legend colorbar': returns('p:object, ...', FIGURE),
  },
});
