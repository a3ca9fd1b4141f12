/** The project's own package: `load_all()`, and what `library()` and `::` do with its name. */
import { constant, NULL, scalar, type Shape, unknown } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { filesIn } from '../../project/layouts/folder.js';
import { isCodeFile, type OwnPackage, packageAround, packageNamed } from '../../project/layouts/package.js';
import { nameOf, parentOf } from '../../project/paths.js';
import { sourceScript } from '../calls/scripts.js';
import { bind, forgetData } from '../semantics/binding.js';
import { callValue } from '../semantics/calling.js';
import { inDirectory, pathClaim, scriptOf } from '../semantics/directory.js';
import { folderOf, scriptsAt } from '../semantics/file-accesses.js';
import { cellsIn } from '../semantics/lookup.js';
import { runUnseenScript } from '../semantics/unseen-code.js';
import { maybe } from '../solver/paths.js';
import { type Context, packagesOf, type RowCall } from '../state/context.js';
import { environmentShape } from '../state/handles.js';
import { type Scope, valueArgument } from '../state/scope.js';
import { SearchPath } from '../state/search-path.js';
import { attachNamed, importInto } from './imports.js';
import { alias, loadedFrom, noteLoaded } from './loaded.js';

/** Binds what the file holds. One that cannot be read is taken to hold what it is named after, as R asks. */
function loadData(cx: Context, node: Expr, file: string, scope: Scope): void {
  const held = cx.flow.newScope(undefined);
  const load = /\.rda(ta)?$/i.test(file) ? cx.models.exported('base', 'load') : undefined;
  if (load)
    cx.apply(
      load,
      [constant(file), environmentShape(held)].map((shape) => valueArgument(shape)),
      { node, scope, direct: false },
    );
  const cells = cellsIn(cx, held);
  for (const cell of cells) alias(cx, scope, cell.variable.name, cell);
  if (cells.length === 0)
    bind(
      cx,
      scope,
      nameOf(file).replace(/\.\w+(\.(gz|bz2|xz))?$/, ''),
      unknown('a data set of the package that could not be read'),
    );
}

/** Those that are shipped, and those that an earlier script has written. */
function dataFiles(cx: Context, own: OwnPackage, script: Script): Set<string> {
  const folder = `${own.folder}/data`;
  const written = [...cx.earlier.files.keys(), ...cx.disk.variables.keys()].filter(
    (path) => parentOf(path) === folder && (cx.earlier.files.has(path) || cx.flow.read(cx.disk, path)),
  );
  const names = [...filesIn(cx.workspace, script, folder), ...written.map(nameOf)];
  return new Set(
    names.filter((name) => /\.(rda|rdata|r|csv|tab|txt)(\.(gz|bz2|xz))?$/i.test(name)).map((name) => `data/${name}`),
  );
}

function codeFiles(cx: Context, own: OwnPackage, script: Script): string[] {
  const names = filesIn(cx.workspace, script, `${own.folder}/R`).filter(isCodeFile);
  return (own.collate.length > 0 ? own.collate.filter((name) => names.includes(name)) : names).map(
    (name) => `R/${name}`,
  );
}

/** `inDevelopment`: as `load_all()` does it, which shows the imports to everyone. */
function loadNamespace(cx: Context, own: OwnPackage, node: Expr, inDevelopment: boolean): Scope {
  const imports = cx.flow.newScope(cx.position.process.global);
  const scope = cx.flow.newScope(imports);
  const site = { node, scope, direct: false };
  const user = scriptOf(cx, node);
  noteLoaded(cx, own.folder, scope);
  inDirectory(cx, own.folder, () => {
    const scripts = codeFiles(cx, own, user).flatMap((file) => scriptsAt(cx, node, 'source', constant(file)));
    const readable = scripts.filter((script) => script !== undefined);
    for (const one of own.namespace?.imports ?? []) importInto(cx, imports, readable, one, inDevelopment);
    for (const file of own.lazyData || inDevelopment ? dataFiles(cx, own, user) : []) loadData(cx, node, file, imports);
    const internal = `${own.folder}/R/sysdata.rda`;
    if (cx.workspace.holds(internal) || cx.earlier.files.has(internal)) {
      loadData(cx, node, 'R/sysdata.rda', scope);
      if (cx.flow.read(scope, 'sysdata'))
        forgetData(cx, imports, unknown('internal data of the package that could not be read'));
    }
    for (const script of scripts) {
      if (script) sourceScript(cx, script, site);
      else runUnseenScript(cx, undefined, site);
    }
    return NULL;
  });
  runHook(cx, scope, '.onLoad', node);
  return scope;
}

function runHook(cx: Context, scope: Scope, name: string, node: Expr): void {
  const hook = cx.flow.read(scope, name)?.shape;
  const args = [valueArgument(scalar('string')), valueArgument(scalar('string'))];
  if (hook?.kind === 'function') maybe(cx, () => callValue(cx, hook, args, { node, scope, direct: false }));
}

export const namespaceOf = (cx: Context, own: OwnPackage, node: Expr): Scope =>
  loadedFrom(cx, own.folder) ?? loadNamespace(cx, own, node, false);

/** The project's package of that name. A package that has a model keeps it, though its source is there. */
export const ownPackage = (cx: Context, name: string, script: Script): OwnPackage | undefined =>
  cx.models.knowsPackage(name) ? undefined : packageNamed(cx.workspace, script.path, name);

/** For `name::`, where that is the project's own package. */
export function ownNamespace(cx: Context, name: string, node: Expr): Scope | undefined {
  const own = ownPackage(cx, name, scriptOf(cx, node));
  return own && namespaceOf(cx, own, node);
}

/** The package's exports stand in front of all packages, so those that are about to be masked are taken away. */
export function maskOwnExports(cx: Context, next: SearchPath): void {
  const { process } = cx.position;
  const added = process.attachedNames.size > 0 ? next.all.filter((name) => !packagesOf(cx).all.includes(name)) : [];
  for (const name of added.length > 0 ? process.attachedNames : []) {
    if (added.some((other) => cx.models.exported(other, name)))
      cx.flow.write(process.searchPath.variable(name), undefined);
  }
}

export function attachOwnPackage(cx: Context, own: OwnPackage, node: Expr, inDevelopment: boolean): void {
  attachNamed(cx, own.depends);
  const scope = inDevelopment ? loadNamespace(cx, own, node, true) : namespaceOf(cx, own, node);
  const exports = inDevelopment ? undefined : own.namespace?.exports;
  const data = scope.parent
    ? cellsIn(cx, scope.parent).filter(
        ({ shape, origins }) => shape.kind !== 'function' && (origins.length > 0 || shape.kind === 'unknown'),
      )
    : [];
  const shown = cellsIn(cx, scope).filter(({ variable }) => exports?.has(variable.name) ?? true);
  const { searchPath } = cx.position.process;
  for (const cell of [...data, ...shown]) alias(cx, searchPath, cell.variable.name, cell);
  for (const { variable } of shown) cx.position.process.attachedNames.add(variable.name);
  runHook(cx, scope, '.onAttach', node);
}

export function loadAll(call: RowCall, cx: Context): Shape {
  const claim = call.has('path') ? pathClaim(call.shape('path')) : { text: '.', complete: true };
  // A path of which nothing is known is mostly `here()`.
  const folder = claim ? folderOf(cx, call.node, claim) : parentOf(call.standpoint.script.path);
  const own = folder === undefined ? undefined : packageAround(cx.workspace, folder);
  if (own) attachOwnPackage(cx, own, call.node, true);
  else runUnseenScript(cx, undefined, { ...call.site, scope: cx.position.process.searchPath });
  return call.unknown();
}
