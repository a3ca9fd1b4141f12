/** flowR's dataflow graph and call graph of some statements, as edges between our nodes. Import this module on demand. */
// The builder has to load first: flowR's modules import each other in cycles.
import '@eagleoutice/flowr/project/flowr-analyzer-builder.js';
import { FlowrConfig } from '@eagleoutice/flowr/config.js';
import { BuiltInProcName } from '@eagleoutice/flowr/dataflow/environments/built-in-proc-name.js';
import { DefaultBuiltinConfig } from '@eagleoutice/flowr/dataflow/environments/default-builtin-config.js';
import { Identifier } from '@eagleoutice/flowr/dataflow/environments/identifier.js';
import { produceDataFlowGraph } from '@eagleoutice/flowr/dataflow/extractor.js';
import { CallGraph } from '@eagleoutice/flowr/dataflow/graph/call-graph.js';
import { DfEdge, EdgeType } from '@eagleoutice/flowr/dataflow/graph/edge.js';
import type { DataflowGraph } from '@eagleoutice/flowr/dataflow/graph/graph.js';
import { VertexType } from '@eagleoutice/flowr/dataflow/graph/vertex.js';
import { contextFromInput } from '@eagleoutice/flowr/project/context/flowr-analyzer-context.js';
import type { KnownParser } from '@eagleoutice/flowr/r-bridge/parser.js';
import { silenceFlowr } from './log.js';
import { loadPolyfills } from './polyfills.js';
import { raise, type Raised } from './raise.js';
import type { Expr, FunctionExpr } from './syntax.js';
import { nameOrString } from './walk.js';

/** A function that calls one of its arguments. */
export interface Applier {
  readonly name: string;
  readonly formal: string;
  readonly position: number;
}

export interface FlowrEdges {
  /** From a name, or a call such as `get("x")`, to the name in a definition that it reads. */
  readonly reads: readonly (readonly [use: Expr, definition: Expr])[];
  /** From a call to a function that it calls, itself or through `lapply` and its like. */
  readonly calls: readonly (readonly [site: Expr, callee: FunctionExpr])[];
  readonly passes: readonly (readonly [argument: Expr, parameter: Expr])[];
}

const SPECIAL = new Set(
  DefaultBuiltinConfig.flatMap((row) =>
    'processor' in row && row.processor !== BuiltInProcName.Default
      ? row.names.map((name) => Identifier.getName(name))
      : [],
  ),
);

/** flowR would parse only for `source()` and `eval()`, which `configWith` turns off. */
const NO_PARSER = {} as KnownParser;

function configWith(appliers: readonly Applier[]): FlowrConfig {
  const definitions = appliers
    .filter(({ name }) => !SPECIAL.has(name))
    .map(({ name, formal, position }) => ({
      type: 'function',
      names: [name],
      processor: BuiltInProcName.Apply,
      config: { indexOfFunction: position, nameOfFunctionArgument: formal, unquoteFunction: true },
    }));
  return FlowrConfig.amend(FlowrConfig.default(), (config) => {
    config.ignoreSourceCalls = true;
    config.solver.evalStrings = false;
    Object.assign(config.semantics.environment.overwriteBuiltIns, { definitions });
  });
}

function pairsIn(graph: DataflowGraph, type: EdgeType, target: VertexType, { nodes }: Raised): [Expr, Expr][] {
  const pairs: [Expr, Expr][] = [];
  for (const [fromId, targets] of graph.edges()) {
    // In the call graph, a function also has edges to the functions that are written in it.
    if (type === EdgeType.Calls && graph.getVertex(fromId)?.tag !== VertexType.FunctionCall) continue;
    for (const [toId, edge] of targets) {
      if (!DfEdge.includesType(edge, type) || graph.getVertex(toId)?.tag !== target) continue;
      // A vertex that flowR makes up has the id of its node within its own.
      const [from, to] = [fromId, toId].map((id) => nodes[Number(/\d+/.exec(String(id))?.[0])]);
      if (from && to) pairs.push([from, to]);
    }
  }
  return pairs;
}

/**
 * flowR lets a call read its function's definition, and the string in `get("x")` that of `x`. A call also reads the
 * globals of its function, which have uses of their own.
 */
function readsIn(graph: DataflowGraph, raised: Raised): [Expr, Expr][] {
  // A function's free name has the second type of edge.
  const pairs = [EdgeType.Reads, EdgeType.DefinedByOnCall].flatMap((type) =>
    pairsIn(graph, type, VertexType.VariableDefinition, raised),
  );
  const seen = new Set<string>();
  return pairs.flatMap(([reader, target]): [Expr, Expr][] => {
    const word = reader.kind === 'call' ? reader.callee : reader;
    const key = `${word.id} ${target.id}`;
    if (word === target || nameOrString(word) !== nameOrString(target) || seen.has(key)) return [];
    seen.add(key);
    return [[word.kind === 'literal' ? (word.parent ?? word) : word, target]];
  });
}

/** The statements must be `isWithinLimits`. `undefined` where flowR fails on them. */
export function flowrEdgesOf(statements: readonly Expr[], appliers: readonly Applier[] = []): FlowrEdges | undefined {
  const [first, ...rest] = statements;
  if (!first) return undefined;
  loadPolyfills();
  silenceFlowr();
  const raised = raise([first, ...rest]);
  let graph: DataflowGraph, callGraph: DataflowGraph;
  try {
    ({ graph } = produceDataFlowGraph(NO_PARSER, raised.ast, contextFromInput('', configWith(appliers))));
    callGraph = CallGraph.compute(graph);
  } catch {
    // Its edges only add to ours, so its guards must not cost the analysis.
    return undefined;
  }
  const calls = [callGraph, graph].flatMap((one) =>
    pairsIn(one, EdgeType.Calls, VertexType.FunctionDefinition, raised),
  );
  return {
    reads: readsIn(graph, raised),
    // For `lapply(xs, f)`, flowR takes `f` for the call.
    calls: calls.flatMap(([from, to]) =>
      to.kind === 'function' ? [[from.kind === 'call' ? from : (from.parent ?? from), to] as const] : [],
    ),
    passes: pairsIn(graph, EdgeType.DefinesOnCall, VertexType.VariableDefinition, raised).filter(
      ([, to]) => to.parent?.kind === 'function',
    ),
  };
}
