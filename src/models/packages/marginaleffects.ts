import { defineStatistics } from '../dialects/fits/callbacks.js';
import { ANY_CLASS, resultTable } from '../dialects/fits/result-tables.js';
import { byFlag, random, returns, someFrame } from '../dialects/fits/results.js';
import { PLOT, plotting } from '../dialects/output/ggplot.js';

/** Which further columns there are, and their order, varies with the model and the version. */
const ESTIMATES = resultTable('estimate, ...', ANY_CLASS);

export default defineStatistics({
  traits: { 'gives the data of a fit': 'predictions comparisons slopes' },
  rows: {
    'predictions avg_predictions comparisons avg_comparisons slopes avg_slopes': returns('model, ...:lazy', ESTIMATES),
    hypotheses: returns('model, ...:lazy', someFrame()),
    datagrid: returns('...:lazy', someFrame()),
    inferences: random(returns('x, ...', someFrame())),
    'get_draws posterior_draws': returns('x, shape', (call) =>
      call.string('shape', 'long') === 'long' ? resultTable('drawid:any, draw, ...', ANY_CLASS) : call.unknown(),
    ),
    'plot_predictions plot_slopes plot_comparisons': plotting(
      'model, ...:lazy, draw:flag',
      byFlag('draw', true, PLOT, ESTIMATES),
    ),
  },
});
