/** Graphs are objects. Sequences of vertices and edges are numbers whose `$` and `[` reach into their graph. */
import { ANY_COUNT, listOf, matrix, oneOf, openList, type Shape, vector } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { resultTable } from '../dialects/fits/result-tables.js';
import {
  FLAG,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  OBJECT,
  random,
  type Result,
  returns,
  SERIES,
  STRINGS,
} from '../dialects/fits/results.js';
import type { Model } from '../model.js';
import { inspect } from '../operations/extract.js';
import { row } from '../operations/operation.js';
import { argument } from '../operations/traced.js';

const GRAPH = instance('igraph');
const sequence = (className: string): Shape => vector('number', ANY_COUNT, { classes: [className] });
const [VERTICES, EDGES] = [sequence('igraph.vs'), sequence('igraph.es')];
const ofGraph = (result: Result): Model => returns('graph, ...', result);
const ATTRIBUTE: Model = { signature: 'x, name' };

/** Attributes of the edges or vertices are further columns. */
function asTable(call: Call): Shape {
  const what = call.string('what', 'edges');
  if (what === 'edges') return resultTable('from:any, to:any, ...');
  return what === 'vertices' ? resultTable('...') : oneOf(resultTable('...'), listOf());
}

export default defineStatistics({
  secondary: true,
  traits: {
    'named like data': `V E degree strength components membership distances diameter
      ends neighbors modularity betweenness closeness constraint`,
  },
  rows: {
    'graph_from_data_frame graph.data.frame': row(inspect, { signature: 'd:data, ...' }, (call) => ({
      table: argument(call, 'd'),
      cells: undefined,
      result: GRAPH,
    })),
    graph_from_literal: returns('...:quoted', GRAPH),
    [`graph_from_adjacency_matrix graph.adjacency graph_from_edgelist graph_from_biadjacency_matrix
      graph_from_incidence_matrix make_graph make_empty_graph make_full_graph make_ring make_star make_tree make_lattice`]:
      returns('...', GRAPH),
    'sample_gnp sample_gnm sample_pa sample_smallworld erdos.renyi.game rewire': random(returns('...', GRAPH)),
    [`simplify induced_subgraph delete_vertices delete_edges add_edges add_vertices set_vertex_attr set_edge_attr
      as_undirected as.undirected mst`]: returns('graph, ...:lazy', GRAPH),
    'V<- E<-': returns('x, ...', GRAPH),
    V: ofGraph(VERTICES),
    E: ofGraph(EDGES),
    neighbors: ofGraph(VERTICES),
    '$.igraph.vs $.igraph.es': ATTRIBUTE,
    '[.igraph.vs [.igraph.es': returns('x, ...:quoted', (call) => call.shape('x')),
    '$<-.igraph.vs $<-.igraph.es': returns('x, *', (call) => call.shape('x')),
    '[<-.igraph.vs [<-.igraph.es': returns('x, i:quoted, value', (call) => call.shape('x')),
    'vcount ecount gorder gsize diameter edge_density reciprocity count_components assortativity_degree':
      ofGraph(NUMBER),
    'degree strength betweenness closeness edge_betweenness transitivity coreness eccentricity constraint':
      ofGraph(NUMBERS),
    'is_connected is_directed is_weighted is_simple': ofGraph(FLAG),
    mean_distance: ofGraph((call) => (call.dots.some(({ name }) => name === 'details') ? call.unknown() : NUMBER)),
    distances: ofGraph(NUMBER_MATRIX),
    'eigen_centrality page_rank': ofGraph(openList({ vector: NUMBERS })),
    components: ofGraph(openList({ membership: NUMBERS, csize: NUMBERS, no: NUMBER })),
    decompose: ofGraph(listOf(GRAPH)),
    'cluster_walktrap cluster_fast_greedy cluster_edge_betweenness': ofGraph(instance('communities')),
    'cluster_louvain cluster_leiden cluster_infomap cluster_label_prop': random(ofGraph(instance('communities'))),
    membership: returns('communities', SERIES),
    modularity: returns('x, ...', NUMBERS),
    'layout_with_fr layout_nicely': random(ofGraph(NUMBER_MATRIX)),
    'layout_with_kk layout_in_circle': ofGraph(NUMBER_MATRIX),
    'as_edgelist ends': ofGraph(matrix('any')),
    as_adjacency_matrix: ofGraph(oneOf(matrix('any'), OBJECT)),
    'vertex_attr_names edge_attr_names': ofGraph(STRINGS),
    as_data_frame: returns('x, what', asTable),
  },
});
