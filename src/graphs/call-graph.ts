/** Which function or script calls which function. */
import { DirectedGraph } from 'graphology';
import type { Expr, FunctionExpr, Script } from '../flowr/syntax.js';
import { rootOfTarget, walk } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { stronglyConnected } from './components.js';
import { shownCode } from '../project/privacy/shown-code.js';

/** Who found an edge. flowR's edges serve only for nodes that the interpreter never evaluated. */
export type Provenance = 'interpreter' | 'flowr';

export interface Caller {
  readonly script: Script;
  /** Absent for a script's top level. */
  readonly function?: FunctionExpr;
  /** What the function is assigned to, if anything. */
  readonly name?: string;
}

export interface CallSite {
  readonly node: Expr;
  readonly provenance: Provenance;
}

export interface CallGraph {
  /** A function's key is its node id, and a script's is its path. */
  readonly graph: DirectedGraph<Caller, { sites: CallSite[] }>;
  /** The strongly connected components, callees before their callers. */
  readonly components: readonly (readonly string[])[];
  /** The functions that can call themselves, directly or not. */
  readonly recursive: ReadonlySet<string>;
}

const keyOf = (caller: FunctionExpr | Script): string => ('kind' in caller ? String(caller.id) : caller.path);

function nameOf({ parent }: FunctionExpr): string | undefined {
  if (parent?.kind !== 'assign') return undefined;
  const root = rootOfTarget(parent.target);
  if (root !== parent.target) return shownCode(parent.target);
  return root.kind === 'name' ? root.name : String(root.value);
}

/** `fallback` gives the callees of a call that the interpreter never evaluated. */
export function callGraphOf(facts: Facts, fallback?: (call: Expr) => Iterable<FunctionExpr>): CallGraph {
  const graph: CallGraph['graph'] = new DirectedGraph();
  const add = (caller: FunctionExpr | Script): string => {
    const attributes =
      'kind' in caller ? { script: caller.script, function: caller, name: nameOf(caller) } : { script: caller };
    return graph.hasNode(keyOf(caller)) ? keyOf(caller) : graph.addNode(keyOf(caller), attributes);
  };
  const callers: (FunctionExpr | Script)[] = facts.scripts.filter((script) => !script.computed);
  for (const caller of callers) {
    const from = add(caller);
    const code = 'kind' in caller ? [...caller.parameters.flatMap((p) => p.default ?? []), caller.body] : caller.body;
    walk(code, (node) => {
      if (node.kind === 'function') {
        callers.push(node);
        return false;
      }
      const callees = facts.calleesOf(node)?.functions;
      for (const callee of callees ?? (node.kind === 'call' ? fallback?.(node) : undefined) ?? []) {
        const to = add(callee);
        if (!graph.hasEdge(from, to)) graph.addEdge(from, to, { sites: [] });
        graph.getEdgeAttribute(from, to, 'sites').push({ node, provenance: callees ? 'interpreter' : 'flowr' });
      }
      return true;
    });
  }
  const components = stronglyConnected(graph.nodes(), (key) => graph.outNeighbors(key));
  const cycles = components.flatMap((keys) => keys.filter((key) => keys.length > 1 || graph.hasEdge(key, key)));
  return { graph, components, recursive: new Set(cycles) };
}
