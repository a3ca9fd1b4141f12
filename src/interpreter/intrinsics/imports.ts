/** The packages that a namespace, a module or a plan brings along without a call of `library()`. */
import { MAX_PACKAGES, type Shape, unknown } from '../../../lattice/index.js';
import { lookAheadAtAll } from '../../flowr/look-ahead.js';
import type { Script } from '../../flowr/syntax.js';
import type { Import } from '../../project/layouts/package.js';
import { bind } from '../semantics/binding.js';
import { changeSession, type Context, packagesOf } from '../state/context.js';
import { RowHandle } from '../state/handles.js';
import type { Scope } from '../state/scope.js';
import { namesUsedIn } from '../state/syntax-facts.js';

export function exportOf({ models }: Context, from: string, name: string): Shape {
  const row = models.exported(from, name);
  return (
    models.value(name, [from]) ?? (row ? RowHandle.of(row).shape : unknown(`\`${from}::${name}\` is not modelled`))
  );
}

/**
 * The names go on the search path, so that models still know them for the package's. Only one that another package has
 * too is bound in the scope, where no `library()` can mask it.
 */
export function importInto(
  cx: Context,
  scope: Scope,
  users: readonly Script[],
  imported: Import,
  inFront: boolean,
): void {
  const { from, names, includes } = imported;
  const packages = packagesOf(cx).importing(from, imported, !inFront);
  changeSession(cx, { packages: cx.models.listsExports(from) ? packages : packages.withUnknown });
  cx.recorder.packages.add(from);
  cx.seen.note(cx.seen.calledPackages, from);
  if (!includes) users.forEach(lookAheadAtAll);
  for (const name of includes ? names : new Set(users.flatMap((script) => [...namesUsedIn(script)]))) {
    const row = cx.models.exported(from, name);
    const isContested = cx.models.rowsNamed(name).some((other) => other !== row);
    if (isContested && (includes || (row && !names.includes(name)))) bind(cx, scope, name, exportOf(cx, from, name));
  }
}

/** Attaches packages that some setting lists; `undefined` where their names are not known. */
export function attachNamed(cx: Context, names: readonly string[] | undefined): void {
  const all = names?.flatMap((name) => cx.models.attachedBy(name)).slice(0, MAX_PACKAGES) ?? [];
  for (const name of all) cx.recorder.packages.add(name);
  const packages = all.reduce((path, name) => path.attaching(name), packagesOf(cx));
  changeSession(cx, { packages: names ? packages : packages.withUnknown });
}
