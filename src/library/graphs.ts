/** The call graph and the def-use graph as plain data. */
import type { AnalysisRun } from '../program/index.js';
import type { Expr, NodeId } from '../flowr/syntax.js';
import { callGraphOf, loadGraphs, type Provenance } from '../graphs/index.js';

/** A node of the syntax tree. Its `id` serves as a criterion. */
export interface Place {
  readonly id: NodeId;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Caller {
  /** A script's path, or the criterion of a function: `$12`. */
  readonly id: string;
  readonly kind: 'script' | 'function';
  /** What a function is assigned to, if anything. */
  readonly name: string | null;
  readonly file: string;
  readonly line: number;
  /** It can call itself, directly or not. */
  readonly recursive: boolean;
}

export interface CallGraph {
  readonly nodes: readonly Caller[];
  readonly edges: readonly { readonly from: string; readonly to: string; readonly sites: readonly Place[] }[];
}

export interface DefUseEdge {
  readonly name: string;
  readonly definition: Place;
  readonly use: Place;
  /** flowR's edges serve for the code that the interpreter never evaluated. */
  readonly provenance: Provenance;
}

function placeOf(run: AnalysisRun, { id, script, line, column }: Expr): Place {
  return { id, file: run.displayPath(script.path), line, column };
}

export function publicCallGraph(run: AnalysisRun): CallGraph {
  const { graph, recursive } = callGraphOf(run.facts);
  const callerAt = (key: string): Caller => {
    const { script, function: definition, name = null } = graph.getNodeAttributes(key);
    const file = run.displayPath(script.path);
    const [id, kind] = definition ? ([`$${definition.id}`, 'function'] as const) : ([file, 'script'] as const);
    return { id, kind, name, file, line: definition?.line ?? 1, recursive: recursive.has(key) };
  };
  return {
    nodes: graph.mapNodes(callerAt),
    edges: graph.mapEdges((_edge, { sites }, from, to) => ({
      from: callerAt(from).id,
      to: callerAt(to).id,
      sites: sites.map(({ node }) => placeOf(run, node)),
    })),
  };
}

export async function publicDefUse(run: AnalysisRun): Promise<DefUseEdge[]> {
  const { defUse } = await loadGraphs(run.facts);
  return defUse.mapEdges((_edge, { name, provenance }, _from, _to, definition, use) => ({
    name,
    definition: placeOf(run, definition.node),
    use: placeOf(run, use.node),
    provenance,
  }));
}
