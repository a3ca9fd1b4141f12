/** Which function the name in a call stands for: one of the source, of an attached package, or of one that is assumed. */
import { join, NULL, optionOf, type Shape, unknown, UNREACHABLE } from '../../../lattice/index.js';
import { lookAhead } from '../../flowr/look-ahead.js';
import type { Expr } from '../../flowr/syntax.js';
import type { LibraryFunction } from '../../models/model.js';
import { type Context, packagesOf, sessionOf } from '../state/context.js';
import { RowHandle } from '../state/handles.js';
import type { Scope } from '../state/scope.js';
import { namesIn, namesUsedIn } from '../state/syntax-facts.js';
import { scriptOf } from './directory.js';
import { findFunction, isAssignedElsewhere, leftByEarlierScript } from './lookup.js';
import { noteUnbound } from './misses.js';

/** A helper may share one name with a package by chance, but hardly this many. */
const TELLING_NAMES = 3;

const LEFT_BY_EARLIER_SCRIPT = unknown('call to a function that an earlier script defines');

/** Whether a package that no visible code attaches is still sure to be where the function comes from. */
function showsPackage(cx: Context, row: LibraryFunction, node: Expr): boolean {
  if (row.model.effects?.includes('file')) return true;
  const [{ models }, { all }] = [cx, packagesOf(cx)];
  const isOwn = (name: string): boolean =>
    !models.attachedFunction(name, all) && models.assumedFunction(name)?.package === row.package;
  return lookAhead(
    scriptOf(cx, node),
    `shows ${row.package} beside ${all.join()}`,
    (script) => [...namesUsedIn(script)].filter(isOwn).length >= TELLING_NAMES,
  );
}

/** Whether some script names the package, or one that attaches it. That a text lacks the word only saves parsing it. */
function isNamedInProject({ models, workspace }: Context, packageName: string): boolean {
  return workspace.someScript(`names ${packageName}`, ({ text, parse }) =>
    models
      .attachersOf(packageName)
      .some((name) => text.includes(name) && parse()?.body.some((statement) => namesIn(statement).has(name))),
  );
}

/** The row for code that relies on another script's `library()` (assumption A7). */
function assumedRow(cx: Context, name: string, node: Expr): LibraryFunction | undefined {
  const row = cx.models.assumedFunction(name);
  if (!row || isAssignedElsewhere(cx, name, true)) return undefined;
  if (showsPackage(cx, row, node)) return row;
  if (sessionOf(cx).parts.ranUnseenScript) return undefined;
  if (isNamedInProject(cx, row.package)) return row;
  const { all, complete } = packagesOf(cx);
  return complete && all.every((other) => cx.models.knowsPackage(other)) && cx.models.isOnlySource(row)
    ? row
    : undefined;
}

/** The part of what an earlier script has left under the name that can be called. */
function inheritedFunction(cx: Context, name: string): Shape {
  const left = optionOf(leftByEarlierScript(cx, name) ?? NULL, 'function');
  if (!left)
    return isAssignedElsewhere(cx, name, true) && packagesOf(cx).functionsNamed(name, cx.models).length > 0
      ? LEFT_BY_EARLIER_SCRIPT
      : UNREACHABLE;
  return left.targets ? left : LEFT_BY_EARLIER_SCRIPT;
}

/** The function that a name stands for in a call; `undefined` if neither the source nor the table has one. */
export function resolveFunction(
  cx: Context,
  name: string,
  scope: Scope,
  node: Expr,
  use: Expr,
  isCalled = false,
): Shape | undefined {
  const { models, recorder } = cx;
  const packages = packagesOf(cx);
  const attached = packages.functionsNamed(name, models);
  const found = findFunction(cx, scope, name, () => attached.length > 0 || assumedRow(cx, name, node) !== undefined);
  const inSource = found.shape.kind !== 'unreachable';
  if (inSource) recorder.use(use, found.origins, false);
  if (found.bound) return found.shape;
  if (isCalled && attached.length === 0) noteUnbound(cx, 'function', name, node, scope, found);

  let shape = join(found.shape, inheritedFunction(cx, name));
  const assumed = attached.length > 0 || shape.kind !== 'unreachable' ? undefined : assumedRow(cx, name, node);
  for (const row of assumed ? [assumed] : attached) shape = join(shape, RowHandle.of(row).shape);
  if (!assumed && attached.length === 0 && !inSource) recorder.use(use, found.origins, true);
  return shape.kind === 'unreachable' ? undefined : shape;
}
