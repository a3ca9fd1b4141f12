/** The def-use graph and the call graph: flowR's, corrected by what the interpreter found. */
import { addTo } from '../../lattice/index.js';
import type { IdPair } from '../flowr/dataflow.js';
import type { Expr, NodeId, Script } from '../flowr/syntax.js';
import { walk } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { type CallGraph, callGraphOf } from './call-graph.js';
import { type DefUseGraph, defUseGraphOf } from './def-use.js';

export { type Caller, type CallGraph, callGraphOf, type CallSite, type Provenance } from './call-graph.js';
export { type DefUseGraph } from './def-use.js';

export interface Graphs {
  readonly defUse: DefUseGraph;
  readonly calls: CallGraph;
  /** The scripts that are too large or too deeply nested for flowR, which have the interpreter's edges alone. */
  readonly skipped: readonly Script[];
}

/** Loads flowR's dataflow analysis and runs it on each file, which takes longer than all the rest of an analysis. */
export async function loadGraphs(facts: Facts): Promise<Graphs> {
  const { flowrEdgesOf } = await import('../flowr/dataflow.js');
  const [reads, calls] = [new Map<Expr, Expr[]>(), new Map<Expr, Expr[]>()];
  const skipped: Script[] = [];
  for (const script of facts.scripts.filter(({ computed }) => !computed)) {
    const edges = await flowrEdgesOf(script);
    if (!edges) {
      skipped.push(script);
      continue;
    }
    const nodes = new Map<NodeId, Expr>();
    walk(script.body, (node) => nodes.set(node.id, node));
    const record = (pairs: readonly IdPair[], into: Map<Expr, Expr[]>): void => {
      for (const [from, to] of pairs.map((pair) => pair.map((id) => nodes.get(id))))
        if (from && to) addTo(into, from, to);
    };
    record(edges.reads, reads);
    record(edges.calls, calls);
  }
  // flowR lets a call, rather than the name in it, read the function's definition.
  const readerOf = (use: Expr): Expr => (use.parent?.kind === 'call' && use.parent.callee === use ? use.parent : use);
  return {
    defUse: defUseGraphOf(facts, (use) => reads.get(readerOf(use)) ?? []),
    calls: callGraphOf(facts, (call) => calls.get(call)?.filter((node) => node.kind === 'function') ?? []),
    skipped,
  };
}
