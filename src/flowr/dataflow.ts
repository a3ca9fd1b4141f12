/** flowR's dataflow graph and call graph of one file, as edges between our node ids. Import this module on demand. */
import { FlowrAnalyzerBuilder } from '@eagleoutice/flowr/project/flowr-analyzer-builder.js';
import { DfEdge, EdgeType } from '@eagleoutice/flowr/dataflow/graph/edge.js';
import type { DataflowGraph } from '@eagleoutice/flowr/dataflow/graph/graph.js';
import { VertexType } from '@eagleoutice/flowr/dataflow/graph/vertex.js';
import type { FlowrAnalyzer } from '@eagleoutice/flowr/project/flowr-analyzer.js';
import { silenceFlowr } from './log.js';
import { sharedEngine } from './parser.js';
import { loadPolyfills } from './polyfills.js';
import { respelling } from './respelling.js';
import type { NodeId, Script } from './syntax.js';
import { walk } from './walk.js';

/** flowR's dataflow is quadratic in a file's nodes, worse in its nesting, and recursive. */
const DATAFLOW_LIMITS = { nodes: 12_000, depth: 48, branches: 200 } as const;

export type IdPair = readonly [from: NodeId, to: NodeId];

export interface FlowrEdges {
  /** From a use to a definition that it reads. */
  readonly reads: readonly IdPair[];
  /** From a call to a function definition that it calls. */
  readonly calls: readonly IdPair[];
}

function isWithinLimits(script: Script): boolean {
  if (script.computed || script.endId - script.firstId > DATAFLOW_LIMITS.nodes) return false;
  const depths = new Map<unknown, number>();
  let [deepest, branches] = [0, 0];
  walk(script.body, (node) => {
    const depth = (depths.get(node.parent) ?? 0) + 1;
    depths.set(node, depth);
    deepest = Math.max(deepest, depth);
    if (node.kind === 'if') branches++;
  });
  return deepest <= DATAFLOW_LIMITS.depth && branches <= DATAFLOW_LIMITS.branches;
}

/** Gives flowR's own analysis of the file to `read`, and frees its syntax trees afterwards. */
export async function withAnalyzer<T>(script: Script, read: (analyzer: FlowrAnalyzer) => Promise<T>): Promise<T> {
  loadPolyfills();
  silenceFlowr();
  const engine = respelling(await sharedEngine(), { dropsComments: true });
  const analyzer = new FlowrAnalyzerBuilder().setParser(engine).configure('ignoreSourceCalls', true).buildSync();
  analyzer.addRequest({ request: 'text', content: script.text });
  try {
    return await read(analyzer);
  } finally {
    for (const { parsed } of (await analyzer.parse()).files) if (typeof parsed !== 'string') parsed.delete();
  }
}

function edgesOf(graph: DataflowGraph, type: EdgeType, target: VertexType, firstId: NodeId): IdPair[] {
  return [...graph.edges()].flatMap(([from, targets]) =>
    [...targets].flatMap(([to, edge]): IdPair[] => {
      const isWanted = DfEdge.includesType(edge, type) && graph.getVertex(to)?.tag === target;
      return isWanted && typeof from === 'number' && typeof to === 'number' ? [[from + firstId, to + firstId]] : [];
    }),
  );
}

/** `undefined` for a file past the limits. */
export async function flowrEdgesOf(script: Script): Promise<FlowrEdges | undefined> {
  if (!isWithinLimits(script)) return undefined;
  return withAnalyzer(script, async (analyzer) => ({
    reads: edgesOf((await analyzer.dataflow()).graph, EdgeType.Reads, VertexType.VariableDefinition, script.firstId),
    calls: edgesOf(await analyzer.callGraph(), EdgeType.Calls, VertexType.FunctionDefinition, script.firstId),
  }));
}
