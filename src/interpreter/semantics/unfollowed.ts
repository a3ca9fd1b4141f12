/** Code that is there, and that a bound keeps the run from following. What it could have changed is forgotten. */
import { cached, mayBeKind, NULL, optionOf, type Unknown } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { containsNode } from '../../flowr/walk.js';
import type { Intrinsic } from '../../models/intrinsic.js';
import type { LibraryFunction } from '../../models/model.js';
import { ModelTable } from '../../models/table.js';
import { hasTrait, namesWith } from '../../models/traits.js';
import { isScriptName } from '../../project/paths.js';
import { NOTHING_WRITTEN } from '../../project/workspace.js';
import { changeSession, type Context, escapeClosure, packagesOf } from '../state/context.js';
import { ANY_FILE } from '../state/file-changes.js';
import { handlesIn } from '../state/handles.js';
import type { Words } from '../state/memo.js';
import { Closure, type Scope, type Site } from '../state/scope.js';
import { calledNames, namesIn } from '../state/syntax-facts.js';
import { forgetColumns } from '../state/tables.js';
import { forgetData, forgetOuterTargets } from './binding.js';
import { standpointsOf } from './directory.js';
import { noteChange } from './files.js';
import { nearestCell, peek } from './lookup.js';

export const changesTables = (row: LibraryFunction): boolean =>
  row.package === 'data.table' && row.name.startsWith('set');

/** The functions of the source that code of this name may call. */
function closuresNamed(cx: Context, code: Expr, scope: Scope, name: string): Closure[] {
  const cell = nearestCell(cx, scope, name);
  if (!cell) return [];
  const { shape, variable } = cell;
  const isOpen =
    shape.kind === 'unknown' ? !shape.fallback : mayBeKind(shape, 'function') && !optionOf(shape, 'function')?.targets;
  const loose = isOpen && calledNames(code).has(name);
  const shapes = [shape, ...(loose ? (variable.history ?? []) : [])].map((one) => ('role' in one ? one.shape : one));
  const named = shapes.flatMap(handlesIn).filter((handle) => handle instanceof Closure);
  return loose ? [...named, ...cx.position.process.looseClosures.values()] : named;
}

/**
 * All that a global name has ever held. Thousands of names may be in reach, too many for each summary to list: so they
 * are not read, and a new function under one of them ends all summaries.
 */
function closuresEverNamed(cx: Context, code: Expr, name: string): Closure[] {
  const { global } = cx.position.process;
  cx.seen.namesPastBound.add(name);
  const earlier = [...(global.variables.get(name)?.history ?? [])].flatMap(({ shape }) => handlesIn(shape));
  const present = cx.flow.unwatched(() => closuresNamed(cx, code, global, name));
  return [...present, ...earlier.filter((handle) => handle instanceof Closure)];
}

function addWords(cx: Context, words: Words, code: Expr): void {
  cx.budget.spend(namesIn(code).size);
  words.computesSource ||= sourcesComputedPath(code, cx.models);
  for (const name of namesIn(code)) {
    words.names.add(name);
    const mayBeCalled = calledNames(code).has(name) || !hasTrait(name, 'named like data');
    const row = mayBeCalled ? cx.models.resolve(name, packagesOf(cx).all) : undefined;
    if (row) words.rows.add(row);
  }
}

/**
 * The code's own words, and those of every function of the source that it can reach, which escape. Within a statement
 * the functions' words are gathered once, or many calls past a bound would each go through them all.
 */
function wordsBehind(cx: Context, roots: readonly Expr[], scope: Scope): Words[] {
  const own = noWords();
  const shared = (cx.memo.unfollowed ??= { ...noWords(), functions: new Set() });
  const pending = roots.map((code) => ({ code, scope, words: own }));
  let callsAny = false;
  for (const { code, scope: where, words } of pending) {
    addWords(cx, words, code);
    const isGlobal = words === shared && where === cx.position.process.global;
    const named = (name: string): Closure[] =>
      isGlobal ? closuresEverNamed(cx, code, name) : closuresNamed(cx, code, where, name);
    for (const closure of [...namesIn(code)].flatMap(named)) {
      callsAny = true;
      if (shared.functions.has(closure.fn)) continue;
      shared.functions.add(closure.fn);
      escapeClosure(cx, closure);
      pending.push({ code: closure.fn, scope: closure.scope, words: shared });
    }
  }
  return callsAny ? [own, shared] : [own];
}

const noWords = (): Words => ({ names: new Set(), rows: new Set(), computesSource: false });

const sourcesComputedPath = cached((code: Expr, models: ModelTable): boolean =>
  containsNode(code, (node) => {
    const intrinsic = node.kind === 'name' ? models.resolve(node.name)?.model.intrinsic : undefined;
    if (intrinsic !== 'source' && intrinsic !== 'knit' && intrinsic !== 'knit_child') return false;
    return (
      node.parent?.kind !== 'call' || node.parent.callee !== node || node.parent.args[0]?.value?.kind !== 'literal'
    );
  }),
);

/** The script is analysed later, from a state in which anything may have changed. */
export function escapeScript(cx: Context, script: Script, scope: Scope): void {
  cx.flow.dependsOnCaller();
  cx.unreached.scripts.set(script, { script, scope, store: cx.flow.store, process: cx.position.process });
}

/** The scripts that the code names, and where it computes a path, all that the run has sourced. */
function escapeScripts(cx: Context, { names: named, computesSource }: Words, node: Expr): void {
  const paths = [...named]
    .filter(isScriptName)
    .flatMap((text) =>
      standpointsOf(cx, node).map((from) =>
        cx.workspace.locate({ text, complete: true }, from, 'read', NOTHING_WRITTEN),
      ),
    );
  const scripts = paths.flatMap(({ path, status }) => (status === 'found' ? (cx.workspace.script(path) ?? []) : []));
  if (computesSource) scripts.push(...[...cx.seen.scripts].filter((script) => script !== cx.entry));
  for (const script of scripts) escapeScript(cx, script, cx.position.process.global);
}

/** What the code may do besides its own assignments. `inFrame`: it runs in a function's frame, not in `scope` itself. */
export function forgetEffects(
  cx: Context,
  roots: readonly Expr[],
  { node, scope }: Site,
  lost: Unknown,
  inFrame: boolean,
): void {
  const words = wordsBehind(cx, roots, scope);
  const mentions = (name: string): boolean => words.some(({ names }) => names.has(name));
  const rows = words.flatMap((part) => [...part.rows]);
  const does = (...tags: Intrinsic[]): boolean => rows.some(({ model }) => tags.some((tag) => tag === model.intrinsic));
  const { global } = cx.position.process;
  const reachesOut = ['.GlobalEnv', 'pos', ...namesWith('reaches out')].some(mentions);

  forgetOuterTargets(cx, scope, lost);
  const sources = does('source', 'knit', 'knit_child', 'chunk reference', 'render_book');
  const binds = rows.some(({ name }) => hasTrait(name, 'binds') && !hasTrait(name, 'removes variables'));
  if (sources || (binds && reachesOut)) forgetData(cx, global, lost);
  for (const part of sources ? words : []) escapeScripts(cx, part, node);
  if (binds && !inFrame) forgetData(cx, scope.home, lost);
  if (sources || does('library', 'detach')) changeSession(cx, { packages: packagesOf(cx).withUnknown });
  if (sources || does('setwd')) changeSession(cx, { directoryLost: true });
  if (sources || rows.some(({ model }) => model.effects?.includes('writes'))) noteChange(cx, node, ANY_FILE, lost);
  if (sources || rows.some(({ model }) => model.effects?.includes('seeds'))) cx.position.process.seedSettled = true;
  const converts = rows.some(changesTables);
  if (converts || [...namesWith('updates columns')].some(mentions)) {
    for (const name of words.flatMap(({ names }) => [...names]))
      forgetColumns(cx, peek(cx, scope, name) ?? NULL, converts);
  }
  const writesMembers = mentions('$') || mentions('[[') || binds;
  for (const environment of writesMembers ? cx.position.process.explicitScopes : []) {
    const isInReach = environment !== global || reachesOut;
    if (isInReach && cx.flow.exists(environment)) forgetData(cx, environment, lost);
  }
}
