import { defineStatistics } from '../dialects/fits/callbacks.js';
import { part, plotting, THEMED } from '../dialects/output/ggplot.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  secondary: true,
  rows: {
    ggraph: plotting('graph, ...:lazy'),
    [`${combine('geom_node', 'point text label')} ${combine('geom_edge', 'link arc fan diagonal')}`]: part(),
    theme_graph: THEMED,
  },
});
