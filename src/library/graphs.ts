/** The call graph and the def-use graph as plain data. */
import type { AnalysisRun } from '../program/index.js';
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import { rootOfTarget } from '../flowr/walk.js';
import { callsOf } from '../program/graph/calls.js';
import { addFlowrUses } from '../program/graph/flowr-uses.js';
import type { Provenance } from '../program/graph/graph.js';
import type { Scope } from '../program/graph/statements.js';
import { usesOf } from '../program/graph/uses.js';
import { sourcePlaceOf } from '../program/places.js';
import { shownCode } from '../project/privacy/shown-code.js';
import type { Place } from './place.js';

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

const placeOf = (run: AnalysisRun, node: Expr): Place => ({ id: node.id, ...sourcePlaceOf(run, node) });

function nameOf({ parent }: FunctionExpr): string | null {
  if (parent?.kind !== 'assign') return null;
  const root = rootOfTarget(parent.target);
  if (root !== parent.target) return shownCode(parent.target);
  return root.kind === 'name' ? root.name : String(root.value);
}

export function publicCallGraph(run: AnalysisRun): CallGraph {
  const { callees, recursive } = callsOf(run);
  const idOf = (scope: Scope): string => ('kind' in scope ? `$${scope.id}` : run.displayPath(scope.path));
  const callerOf = (scope: Scope): Caller => {
    const id = idOf(scope);
    if (!('kind' in scope)) return { id, kind: 'script', name: null, file: id, line: 1, recursive: false };
    const file = run.displayPath(scope.script.path);
    return { id, kind: 'function', name: nameOf(scope), file, line: scope.line, recursive: recursive.has(scope) };
  };
  return {
    nodes: [...callees.keys()].map(callerOf),
    edges: [...callees].flatMap(([caller, own]) =>
      [...own].map(([callee, sites]) => ({
        from: idOf(caller),
        to: idOf(callee),
        sites: sites.map((site) => placeOf(run, site)),
      })),
    ),
  };
}

export async function publicDefUse(run: AnalysisRun): Promise<DefUseEdge[]> {
  await run.graph.part(addFlowrUses, run);
  return usesOf(run).map(({ definition, use, provenance }) => ({
    name: definition.name,
    definition: placeOf(run, definition.node),
    use: placeOf(run, use),
    provenance,
  }));
}
