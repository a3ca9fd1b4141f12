/** The files that the code reads, writes and runs. What it has written is kept in the store, path by path. */
import { addTo, type Affixes, joinAll, optionOf, type Shape, UNREACHABLE } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import type { FileContents } from '../../models/call.js';
import { isAnchored, isInside, type PathClaim, resolveFrom, withSlashes, writtenNameOf } from '../../project/paths.js';
import type { FileLocation, WrittenPaths } from '../../project/workspace.js';
import type { FileAccess } from '../facts.js';
import type { ChangedFiles, FileChange } from '../inputs.js';
import { cellOf, NO_ORIGINS } from '../state/cells.js';
import { type Context, sessionOf } from '../state/context.js';
import { isVague, keyOfChange, mayConcern } from '../state/file-changes.js';
import { imported } from '../state/handles.js';
import { isInternal } from '../state/scope.js';
import { withoutIdentities } from '../state/tables.js';
import { pathClaim, standpointsOf } from './directory.js';

type OpenAccess = FileAccess & { readonly writers: Set<Expr>; mayBeMade: boolean };

function writtenPaths({ flow, disk, earlier, seen }: Context): WrittenPaths {
  return {
    has: (path) => flow.read(disk, path) !== undefined || earlier.files.has(path),
    named: (name) => [...(earlier.filesByName.get(name) ?? []), ...(seen.writtenByName.get(name) ?? [])],
    hasFolder: (path) =>
      [...seen.fileChanges.values()].some(
        ({ folder, prefix, exact, effect }) =>
          effect === 'creates' && exact && folder !== undefined && resolveFrom(folder, prefix) === path,
      ),
  };
}

/** Records the access, once for each file that the path may lead to. */
function accesses(cx: Context, node: Expr, access: FileAccess['access'], shape: Shape): OpenAccess[] {
  const { files, inDeadCode: dead } = cx.recorder;
  const path = pathClaim(cx.privacy.given(shape));
  const noted = (location?: FileLocation): OpenAccess => {
    const key = `${node.id} ${access} ${location?.path ?? ''}`;
    const shown = path && cx.workspace.privateValues.shownClaim(path);
    const known = files.get(key) ?? { node, access, path: shown, location, writers: new Set(), mayBeMade: false, dead };
    files.set(key, known);
    return known;
  };
  // `.csv` alone names no file.
  if (!path || !(path.complete || /\/|^[\p{L}\d].*\.\w+$/u.test(path.text))) return [noted()];
  const locations = standpointsOf(cx, node).map((from) =>
    cx.workspace.locate(path, from, access === 'write' ? access : 'read', writtenPaths(cx)),
  );
  return [...new Map(locations.map((location) => [location.path, location])).values()].map(noted);
}

/** The changes that this run has or may have made on the current path. */
export function ownChanges({ seen, flow, disk }: Context): ChangedFiles[] {
  return [...seen.fileChanges].flatMap(([key, change]) => {
    const contents = flow.read(disk, key)?.shape;
    return contents ? { change, contents } : [];
  });
}

function contentsAt(cx: Context, access: Pick<OpenAccess, 'location' | 'writers' | 'mayBeMade'>): FileContents {
  const { location, writers } = access;
  if (!location) return { shipped: [], opaque: true };
  const { path } = location;
  const own = cx.flow.read(cx.disk, path);
  for (const origin of own?.origins ?? []) writers.add(origin.node);
  if (own && !own.partial) return { written: own.shape, shipped: [], opaque: false };

  const earlier = cx.earlier.files.get(path);
  if (earlier) cx.seen.inheritedFiles.add(path);
  for (const writer of earlier?.writers ?? []) writers.add(writer);
  const untouched = !earlier || earlier.partial;
  const changes = [...ownChanges(cx), ...(untouched ? cx.earlier.changes.values() : [])].filter(
    ({ change }) => change.effect === 'replaces' && mayConcern(change, path),
  );
  access.mayBeMade ||= changes.some(({ change }) => !isVague(change));
  const others = [...(earlier ? [earlier] : []), ...changes].map(({ contents }) => imported(contents, cx.elsewhere));
  const written = joinAll([own?.shape ?? UNREACHABLE, ...others]);
  const isShipped = untouched && cx.workspace.holds(path);
  return {
    written: written.kind === 'unreachable' ? undefined : written,
    shipped: isShipped && cx.workspace.readsData ? [path] : [],
    // Where a file is written on some paths only and is not shipped, the others fail.
    opaque: isShipped ? !cx.workspace.readsData : !own && !earlier,
  };
}

/** The other files that a path may lead to, where the working directory is only a guess. */
function namesakesOf(cx: Context, path: Shape): readonly string[] {
  const claim = sessionOf(cx).parts.directoryGuessed ? pathClaim(cx.privacy.given(path)) : undefined;
  return claim?.complete && !isAnchored(claim.text) ? cx.workspace.namesakes(claim.text) : [];
}

export function readFile(cx: Context, node: Expr, path: Shape): FileContents {
  const likeliest = accesses(cx, node, 'read', path);
  const all = likeliest.map((access) => contentsAt(cx, access));
  // What the run has written under this path, it reads back wherever it stands.
  const isOwn = likeliest.every(({ location }) => location && cx.flow.read(cx.disk, location.path)?.partial === false);
  for (const file of isOwn ? [] : namesakesOf(cx, path)) {
    if (likeliest.some(({ location }) => location?.path === file)) continue;
    all.push(contentsAt(cx, { location: { path: file, status: 'found' }, writers: new Set(), mayBeMade: false }));
  }
  const written = joinAll(all.map((contents) => contents.written ?? UNREACHABLE));
  return {
    written: written.kind === 'unreachable' ? undefined : cx.privacy.taken(written),
    shipped: all.flatMap(({ shipped }) => shipped),
    opaque: sessionOf(cx).parts.directoryLost || all.some(({ opaque }) => opaque),
  };
}

/** Files that fit the change may now hold `contents`. `overwritten` tells that of those that the run has written. */
export function noteChange(
  cx: Context,
  node: Expr,
  change: FileChange,
  contents: Shape,
  overwritten = change.effect === 'replaces',
): void {
  const { flow, disk, seen } = cx;
  const key = keyOfChange(change);
  if (!seen.fileChanges.has(key)) seen.version++;
  seen.fileChanges.set(key, change);
  flow.writeWeakly(disk.variable(key), flow.cell(disk.variable(key), contents));
  if (!overwritten) return;
  flow.dependsOnCaller();
  const origins = change.prefix || change.suffix ? [cx.recorder.unnamedDefinition(node)] : NO_ORIGINS;
  for (const variable of disk.variables.values()) {
    const fits = !isInternal(variable.name) && cellOf(flow.store, variable) && mayConcern(change, variable.name);
    if (fits) flow.writeWeakly(variable, flow.cell(variable, contents, origins));
  }
}

/** The project's folder that a path means, if there is just one. */
export function folderOf(cx: Context, node: Expr, claim: PathClaim): string | undefined {
  const [only, other] = new Set(standpointsOf(cx, node).map((from) => cx.workspace.folder(claim, from)));
  const sure = other === undefined && !sessionOf(cx).parts.directoryLost;
  return sure && only !== undefined && isInside(only, cx.workspace.root) ? only : undefined;
}

/** Where the files lie whose paths start and end in this way. */
export function outlineOf(cx: Context, node: Expr, { prefix, suffix }: Affixes): Omit<FileChange, 'effect'> {
  const start = withSlashes(prefix);
  const nameAt = start.lastIndexOf('/') + 1;
  const folder = start === '' ? undefined : folderOf(cx, node, { text: start.slice(0, nameAt) || '.', complete: true });
  return { folder, prefix: start.slice(nameAt), suffix: withSlashes(suffix) };
}

export function writeFile(cx: Context, node: Expr, path: Shape, value: Shape): void {
  const { flow, disk, seen } = cx;
  const contents = withoutIdentities(value);
  const paths = accesses(cx, node, 'write', path).flatMap(({ location }) => location?.path ?? []);
  for (const written of paths) {
    const variable = disk.variable(written);
    const cell = flow.cell(variable, contents, [cx.recorder.unnamedDefinition(node)]);
    if (!seen.writtenByName.get(writtenNameOf(written))?.includes(written)) {
      addTo(seen.writtenByName, writtenNameOf(written), written);
    }
    if (paths.length === 1) flow.write(variable, cell);
    else flow.writeWeakly(variable, cell);
  }
  if (paths.length > 0) return;
  const affixes = optionOf(path, 'vector')?.affixes ?? { prefix: '', suffix: '' };
  const outline = outlineOf(cx, node, affixes);
  // A path of which nothing is known is no input's (assumption A12).
  const isNamed = outline.folder !== undefined || outline.prefix !== '' || /\.\w+$/.test(outline.suffix);
  const change: FileChange = { ...outline, effect: isNamed ? 'replaces' : 'creates' };
  noteChange(cx, node, change, contents, isNamed || affixes.prefix !== '');
}

/** The scripts that a call may run; `undefined` stands for one that cannot be read. */
export function scriptsAt(
  cx: Context,
  node: Expr,
  access: 'source' | 'run',
  path: Shape,
  encoding?: string,
): (Script | undefined)[] {
  const scripts = accesses(cx, node, access, path).map(({ location }) =>
    location?.status === 'found' ? cx.workspace.script(location.path, encoding) : undefined,
  );
  return [...new Set(sessionOf(cx).parts.directoryLost ? [...scripts, undefined] : scripts)];
}
