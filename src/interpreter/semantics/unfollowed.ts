/** Code that is there, and that a bound keeps the run from following. What it could have changed is forgotten. */
import { NULL, optionOf, type Shape, type Unknown } from '../../../lattice/index.js';
import type { Expr, Name } from '../../flowr/syntax.js';
import { isCallTo, walk } from '../../flowr/walk.js';
import { BINDING_CALLS, DATA_LIKE_NAMES } from '../../models/core/names.js';
import type { LibraryFunction } from '../../models/model.js';
import { arrive, maybe } from '../solver/paths.js';
import { NO_ORIGINS } from '../state/cells.js';
import { changeSession, type Context, escapeClosure, packagesOf } from '../state/context.js';
import { ANY_FILE } from '../state/file-changes.js';
import { handlesIn, pin } from '../state/handles.js';
import { Closure, type Junction, Scope, type Site } from '../state/scope.js';
import { calledNames, namesIn } from '../state/syntax-facts.js';
import { forgetColumns } from '../state/tables.js';
import {
  definitionFor,
  forgetAll,
  forgetData,
  forgetOuterTargets,
  newCell,
  outerHomes,
  writeWeakly,
} from './binding.js';
import { noteChange } from './files.js';
import { nearestCell, peek } from './lookup.js';

/** With one of these, a function's `assign`, `load` or `eval` can reach beyond its frame. */
const OUTER_ENVIRONMENTS = ['.GlobalEnv', 'globalenv', 'parent.frame', 'eval.parent', 'attach', 'pos'];

export const changesTables = (row: LibraryFunction): boolean =>
  row.package === 'data.table' && row.name.startsWith('set');

/** The code's own words, and those of every function of the source that it can reach. These escape. */
function wordsBehind(cx: Context, roots: readonly Expr[], scope: Scope): { called: Set<string>; named: Set<string> } {
  const words = { called: new Set<string>(), named: new Set<string>() };
  const pending = new Map(roots.map((root) => [root, scope]));
  for (const [code, where] of pending) {
    for (const name of calledNames(code)) words.called.add(name);
    for (const name of namesIn(code)) {
      words.named.add(name);
      for (const handle of handlesIn(peek(cx, where, name) ?? NULL)) {
        if (!(handle instanceof Closure) || pending.has(handle.fn)) continue;
        pending.set(handle.fn, handle.scope);
        escapeClosure(cx, handle);
      }
    }
    cx.budget.spend(1);
  }
  return words;
}

/** What the code may do besides its own assignments. `inFrame`: it runs in a function's frame, not in `scope` itself. */
export function forgetEffects(
  cx: Context,
  roots: readonly Expr[],
  { node, scope }: Site,
  lost: Unknown,
  inFrame: boolean,
): void {
  const { called, named } = wordsBehind(cx, roots, scope);
  const handedOn = [...named].filter((name) => called.has(name) || !DATA_LIKE_NAMES.has(name));
  const rows = handedOn.flatMap((name) => cx.models.resolve(name, packagesOf(cx).all) ?? []);
  const does = (...tags: string[]): boolean => rows.some(({ model }) => tags.includes(model.intrinsic ?? ''));
  const { global } = cx.position.process;

  forgetOuterTargets(cx, scope, lost);
  const sources = does('source', 'knit');
  const binds = rows.some(({ name }) => BINDING_CALLS.includes(name) && name !== 'rm');
  if (sources || (binds && OUTER_ENVIRONMENTS.some((name) => named.has(name)))) forgetData(cx, global, lost);
  if (binds && !inFrame) forgetData(cx, scope.home, lost);
  if (sources || does('library', 'detach')) changeSession(cx, { packages: packagesOf(cx).withUnknown });
  if (sources || does('setwd')) changeSession(cx, { directoryLost: true });
  if (sources || rows.some(({ model }) => model.effects?.includes('writes'))) noteChange(cx, node, ANY_FILE, lost);
  if (sources || rows.some(({ model }) => model.effects?.includes('seeds'))) cx.position.process.seedSettled = true;
  const converts = rows.some(changesTables);
  for (const name of named) {
    const value = peek(cx, scope, name) ?? NULL;
    if (converts || named.has(':=') || named.has('let')) forgetColumns(cx, value, converts);
    for (const handle of handlesIn(value)) if (handle instanceof Scope) forgetAll(cx, handle, lost.reason, node);
  }
}

function skimName(cx: Context, node: Name, scope: Scope): void {
  const { parent } = node;
  const cell = node.namespace === undefined ? nearestCell(cx, scope, node.name) : undefined;
  if (parent?.kind !== 'call' || parent.callee !== node) {
    cx.recorder.use(node, cell?.origins ?? NO_ORIGINS, false);
    return;
  }
  const targets = optionOf(cell?.shape ?? NULL, 'function')?.targets ?? [];
  for (const target of targets) if (target instanceof Closure) cx.recorder.callsFunction(parent, target.fn);
  if (cell && targets.length > 0) {
    cx.recorder.use(node, cell.origins, false);
    return;
  }
  const { models } = cx;
  const row = node.namespace
    ? models.exported(node.namespace, node.name)
    : models.resolve(node.name, packagesOf(cx).all);
  if (row) cx.recorder.callsRow(parent, row, true);
  else cx.recorder.callsUnknown(parent);
}

/** Binds what the node itself assigns. It may have run any number of times, or never. */
function skimBinding(cx: Context, node: Expr, scope: Scope, lost: Unknown): void {
  const definition =
    node.kind === 'assign'
      ? definitionFor(cx, node)
      : node.kind === 'for'
        ? cx.recorder.definition(node.variable.name, 'loop', node.variable, node)
        : undefined;
  if (!definition) return;
  const { name } = definition;
  const homes = node.kind === 'assign' && node.outer ? outerHomes(cx, scope.home.parent, name) : [scope.home];
  for (const home of homes) writeWeakly(cx, newCell(cx, home.variable(name), lost, definition));
}

/**
 * Goes over code once, without evaluating any of it. Every value in it is `lost`, but its uses still find their
 * definitions and its calls their functions, so that it keeps its steps and edges.
 */
export function skim(cx: Context, roots: readonly Expr[], site: Site, lost: Unknown): Shape {
  const { scope } = site;
  const nodes: Expr[] = [];
  walk(roots, (node) => nodes.push(node) > 0 && node.kind !== 'function');
  cx.budget.spend(nodes.length);
  cx.visits?.skims(cx, nodes, lost);
  forgetEffects(cx, roots, site, lost, false);
  for (const node of nodes) skimBinding(cx, node, scope, lost);
  for (const node of nodes) {
    if (node.kind === 'name') skimName(cx, node, scope);
    if (node.kind === 'function') escapeClosure(cx, new Closure(node, pin(scope)));
    for (const definition of cx.recorder.at(node).definitions ?? [])
      cx.recorder.defined(definition, lost, cx.position.chain);
    if (node.kind === 'literal') cx.evaluate(node, scope);
    else cx.recorder.value(node, lost, cx.position.chain);
  }
  // It may also leave early.
  const { loop, returns } = scope.home;
  const leavesBy = (junction: Junction | undefined, test: (node: Expr) => boolean): void => {
    if (!junction || !nodes.some(test)) return;
    cx.flow.dependsOnTiming();
    maybe(cx, () => (arrive(cx, junction, lost), lost));
  };
  leavesBy(loop?.breaks, ({ kind }) => kind === 'break');
  leavesBy(loop?.nexts, ({ kind }) => kind === 'next');
  leavesBy(returns, (node) => isCallTo(node, 'return', 'UseMethod'));
  return lost;
}
