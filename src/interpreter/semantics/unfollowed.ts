/** Code that is there, and that a bound keeps the run from following. What it could have changed is forgotten. */
import { cached, NULL, optionOf, type Unknown } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { containsNode } from '../../flowr/walk.js';
import { BINDING_CALLS, DATA_LIKE_NAMES } from '../../models/core/names.js';
import type { LibraryFunction } from '../../models/model.js';
import { isScriptName } from '../../project/paths.js';
import { NOTHING_WRITTEN } from '../../project/workspace.js';
import { changeSession, type Context, escapeClosure, loosenClosures, packagesOf } from '../state/context.js';
import { ANY_FILE } from '../state/file-changes.js';
import { handlesIn } from '../state/handles.js';
import { Closure, Scope, type Site } from '../state/scope.js';
import { calledNames, namesIn } from '../state/syntax-facts.js';
import { forgetColumns } from '../state/tables.js';
import { forgetAll, forgetData, forgetOuterTargets } from './binding.js';
import { standpointsOf } from './directory.js';
import { noteChange } from './files.js';
import { nearestCell, peek } from './lookup.js';

/** With one of these, a function's `assign`, `load` or `eval` can reach beyond its frame. */
const OUTER_ENVIRONMENTS = ['.GlobalEnv', 'globalenv', 'parent.frame', 'eval.parent', 'attach', 'pos'];

export const changesTables = (row: LibraryFunction): boolean =>
  row.package === 'data.table' && row.name.startsWith('set');

interface Words {
  readonly code: readonly Expr[];
  readonly called: ReadonlySet<string>;
  readonly named: ReadonlySet<string>;
}

/** The code's own words, and those of every function of the source that it can reach. These escape. */
function wordsBehind(cx: Context, roots: readonly Expr[], scope: Scope): Words {
  const words = { called: new Set<string>(), named: new Set<string>() };
  const pending = new Map(roots.map((root) => [root, scope]));
  const reach = (closure: Closure): void => {
    if (pending.has(closure.fn)) return;
    pending.set(closure.fn, closure.scope);
    escapeClosure(cx, closure);
  };
  for (const [code, where] of pending) {
    for (const name of calledNames(code)) words.called.add(name);
    for (const name of namesIn(code)) {
      words.named.add(name);
      const value = peek(cx, where, name) ?? NULL;
      for (const handle of handlesIn(value)) if (handle instanceof Closure) reach(handle);
      const held = value.kind === 'unknown' ? nearestCell(cx, where, name)?.variable.history : undefined;
      for (const { shape } of held ?? []) loosenClosures(cx, shape);
      const mayBeLoose =
        value.kind === 'unknown'
          ? !value.fallback
          : optionOf(value, 'function') && !optionOf(value, 'function')?.targets;
      if (mayBeLoose && calledNames(code).has(name))
        for (const closure of cx.position.process.looseClosures.values()) reach(closure);
    }
    cx.budget.spend(1);
  }
  return { ...words, code: [...pending.keys()] };
}

const sourcesComputedPath = cached((code: Expr): boolean =>
  containsNode(code, (node) => {
    if (node.kind !== 'name' || !['source', 'sys.source', 'knit', 'render'].includes(node.name)) return false;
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
function escapeScripts(cx: Context, { code, named }: Words, node: Expr): void {
  const paths = [...named]
    .filter(isScriptName)
    .flatMap((text) =>
      standpointsOf(cx, node).map((from) =>
        cx.workspace.locate({ text, complete: true }, from, 'read', NOTHING_WRITTEN),
      ),
    );
  const scripts = paths.flatMap(({ path, status }) => (status === 'found' ? (cx.workspace.script(path) ?? []) : []));
  if (code.some(sourcesComputedPath)) scripts.push(...[...cx.seen.scripts].slice(1));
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
  const { called, named } = words;
  const handedOn = [...named].filter((name) => called.has(name) || !DATA_LIKE_NAMES.has(name));
  const rows = handedOn.flatMap((name) => cx.models.resolve(name, packagesOf(cx).all) ?? []);
  const does = (...tags: string[]): boolean => rows.some(({ model }) => tags.includes(model.intrinsic ?? ''));
  const { global } = cx.position.process;

  forgetOuterTargets(cx, scope, lost);
  const sources = does('source', 'knit');
  const binds = rows.some(({ name }) => BINDING_CALLS.includes(name) && name !== 'rm');
  if (sources || (binds && OUTER_ENVIRONMENTS.some((name) => named.has(name)))) forgetData(cx, global, lost);
  if (sources) escapeScripts(cx, words, node);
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
