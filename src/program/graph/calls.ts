/** The part of the graph that says which statement calls which function. */
import { addTo } from '../../../lattice/index.js';
import type { Expr, FunctionExpr } from '../../flowr/syntax.js';
import { enclosingFunction } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import type { AnalysisRun } from '../run.js';
import { stronglyConnected } from './components.js';
import type { ProgramGraph } from './graph.js';
import { type Scope, statementsOf, walkStatements } from './statements.js';

/** Gives the scripts and all their functions. */
export function addCalls(graph: ProgramGraph, facts: Facts): Scope[] {
  const scripts = facts.scripts.filter(({ computed }) => !computed);
  const scopes = new Set<Scope>(scripts);
  walkStatements(scripts, (node, statement) => {
    if (node.kind === 'function') {
      scopes.add(node);
      const own = graph.vertex('function', node);
      graph.connect(own, graph.vertex('statement', statement), { kind: 'part' });
      for (const inner of statementsOf(node)) graph.connect(graph.vertex('statement', inner), own, { kind: 'part' });
    }
    for (const callee of facts.calleesOf(node)?.functions ?? []) {
      scopes.add(callee);
      const edge = { kind: 'call', site: node } as const;
      graph.connect(graph.vertex('function', callee), graph.vertex('statement', statement), edge);
    }
  });
  return [...scopes];
}

export interface Calls {
  /** Every script and function, with the sites at which it calls each function. */
  readonly callees: ReadonlyMap<Scope, ReadonlyMap<FunctionExpr, readonly Expr[]>>;
  /** The strongly connected components, callees before their callers. */
  readonly components: readonly (readonly Scope[])[];
  /** The functions that can call themselves, directly or not. */
  readonly recursive: ReadonlySet<Scope>;
}

export function callsOf({ graph, facts }: Pick<AnalysisRun, 'graph' | 'facts'>): Calls {
  const callees = new Map(graph.part(addCalls, facts).map((scope) => [scope, new Map<FunctionExpr, Expr[]>()]));
  graph.forEachEdge('call', ({ site }, callee, caller) => {
    if (callee.kind !== 'function' || caller.kind !== 'statement') return;
    const own = callees.get(enclosingFunction(caller.subject) ?? site.script);
    if (own) addTo(own, callee.subject, site);
  });
  const components = stronglyConnected<Scope>(callees.keys(), (scope) => callees.get(scope)?.keys() ?? []);
  const callsItself = (scope: Scope): boolean => 'kind' in scope && callees.get(scope)?.has(scope) === true;
  const cycles = components.flatMap((scopes) => scopes.filter((scope) => scopes.length > 1 || callsItself(scope)));
  return { callees, components, recursive: new Set(cycles) };
}
