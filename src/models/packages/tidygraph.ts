import { defineStatistics } from '../dialects/fits/callbacks.js';
import { firstClassOf, instance, returns } from '../dialects/fits/results.js';

const GRAPH = instance('tbl_graph igraph');

export default defineStatistics({
  secondary: true,
  rows: {
    tbl_graph: returns('nodes, edges, ...', GRAPH),
    as_tbl_graph: returns('x, ...', GRAPH),
    'mutate.tbl_graph filter.tbl_graph arrange.tbl_graph select.tbl_graph rename.tbl_graph': returns(
      '.data, ...:quoted',
      GRAPH,
    ),
    activate: returns('.data, what:quoted', (call) =>
      firstClassOf(call.shape('.data')) === 'tbl_graph' ? GRAPH : call.unknown(),
    ),
  },
});
