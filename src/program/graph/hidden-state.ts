/** The part of the graph for what top-level statements hand on without a variable: the seed, options and packages. */
import { addTo, groupBy } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import type { Facts } from '../../interpreter/facts.js';
import type { Effect, LibraryFunction } from '../../models/model.js';
import { addCalls } from './calls.js';
import { addFiles } from './files.js';
import { type HiddenState, type ProgramGraph, subjectsOf, type VertexKey } from './graph.js';
import { statementAround, walkStatements } from './statements.js';

const has = ({ model }: LibraryFunction, effect: Effect): boolean => model.effects?.includes(effect) ?? false;

/** `RNGkind()` also counts as seeding, but starts no new stream. */
const setsSeed = (row: LibraryFunction): boolean => has(row, 'seeds') && row.signature.names.includes('seed');

const CHANGES: Record<HiddenState, (row: LibraryFunction) => boolean> = {
  random: (row) => has(row, 'random'),
  options: (row) => has(row, 'configures') || (has(row, 'seeds') && !setsSeed(row)),
  packages: (row) => row.model.intrinsic === 'library',
};

/** These statements, and those that call a function which has one of them, directly or not. */
function withCallers(graph: ProgramGraph, statements: Iterable<Expr>): Set<Expr> {
  const found = new Set(statements);
  const functions = new Set<Expr>();
  for (const statement of found) {
    for (const fn of subjectsOf(graph.outOf(graph.vertex('statement', statement), 'part'), 'function')) {
      if (functions.has(fn)) continue;
      functions.add(fn);
      for (const caller of subjectsOf(graph.outOf(graph.vertex('function', fn), 'call'), 'statement'))
        found.add(caller);
    }
  }
  return found;
}

/** By statement, the scripts that it sources, itself or in a function. `Rscript` starts with a state of its own. */
function sourcedScripts(graph: ProgramGraph): Map<Expr, Script[]> {
  const starts: { script: Script; call: Expr }[] = [];
  graph.forEachEdge('start', ({ access }, _from, to) => {
    if (access.access === 'source' && to.kind === 'script') starts.push({ script: to.subject, call: access.node });
  });
  const sourced = new Map<Expr, Script[]>();
  for (const [script, own] of groupBy(starts, (start) => start.script)) {
    const statements = own.map(({ call }) => statementAround(call));
    for (const statement of withCallers(graph, statements)) addTo(sourced, statement, script);
  }
  return sourced;
}

function changersOf(graph: ProgramGraph, facts: Facts, state: HiddenState): Set<Expr> {
  const [sure, unknown] = [new Set<Expr>(), new Set<Expr>()];
  const seen = { seed: false };
  walkStatements(facts.scripts, (node, statement) => {
    const callees = facts.calleesOf(node);
    if (!callees) return;
    const rows = [...callees.rows, ...callees.indirectRows];
    if (rows.some(CHANGES[state])) sure.add(statement);
    if (callees.unknown) unknown.add(statement);
    seen.seed ||= rows.some(setsSeed);
  });
  // A function without a model may draw numbers, which matters once a seed has fixed them.
  return withCallers(graph, state === 'random' && seen.seed ? [...sure, ...unknown] : sure);
}

function addState(graph: ProgramGraph, facts: Facts, state: HiddenState, sourced: Map<Expr, Script[]>): void {
  const changers = changersOf(graph, facts, state);
  if (changers.size === 0) return;
  const connect = (from: VertexKey, to: VertexKey): void => graph.connect(from, to, { kind: 'state', state });
  const junction = (): VertexKey => graph.vertex('state', { state });
  const ends = new Map(facts.scripts.map((script) => [script, { start: junction(), end: junction() }]));
  for (const [script, { start, end }] of ends) {
    let last = start;
    for (const statement of script.body) {
      const own = graph.vertex('statement', statement);
      const changes = changers.has(statement);
      const isReset = state === 'random' && [...(facts.calleesOf(statement)?.rows ?? [])].some(setsSeed);
      // Any call may depend on an option or a package, but only a draw on the seed.
      if (state !== 'random' || (changes && !isReset)) connect(last, own);
      if (changes) last = own;
      const inner = (sourced.get(statement) ?? []).flatMap((other) => ends.get(other) ?? []);
      if (inner.length === 0) continue;
      const after = junction();
      connect(last, after);
      for (const other of inner) {
        connect(last, other.start);
        connect(other.end, after);
      }
      last = after;
    }
    // A script that changes nothing must not carry one caller's state to another.
    if (last !== start) connect(last, end);
  }
}

export function addHiddenState(graph: ProgramGraph, facts: Facts): void {
  graph.part(addCalls, facts);
  graph.part(addFiles, facts);
  const sourced = sourcedScripts(graph);
  for (const state of ['random', 'options', 'packages'] as const) addState(graph, facts, state, sourced);
}
