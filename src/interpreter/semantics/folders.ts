/** What folders hold: listings, and the calls that change them without writing a file by name. */
import { constant, partOf, type Shape, stringsOf, unknown } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { FileEffect, FileFilter } from '../../models/call.js';
import {
  hasStem,
  isInside,
  isTemporary,
  nameOf,
  relativePath,
  resolveFrom,
  UNKNOWN_PART,
  withSlashes,
} from '../../project/paths.js';
import type { FileChange } from '../inputs.js';
import { cellOf } from '../state/cells.js';
import type { Context } from '../state/context.js';
import { ANY_FILE, mayConcern } from '../state/file-changes.js';
import { isInternal } from '../state/scope.js';
import { folderClaim, pathClaim, standpointsOf } from './directory.js';
import { folderOf, outlineOf, placeOf } from './file-accesses.js';
import { noteChange, ownChanges } from './files.js';

const UNKNOWN_CONTENTS = unknown('a file that an archive or another program may have replaced');

function changeOf(cx: Context, node: Expr, kind: FileEffect, path: Shape): FileChange {
  const effect = kind === 'makes' ? 'replaces' : kind;
  const given = pathClaim(cx.privacy.given(path));
  if (!given) return { ...ANY_FILE, effect };
  const text = withSlashes((given.fromRoot ? './' : '') + given.text)
    .replace(/(.)\/+$/, '$1')
    .replace(/[*?]+/g, UNKNOWN_PART);
  const claim = { ...given, text, complete: !text.includes(UNKNOWN_PART) };
  const outline = outlineOf(cx, node, claim);
  // Of a folder that is not known, no file is explained.
  const isPlaced = kind === 'makes' && (hasStem(text) || !text.startsWith(UNKNOWN_PART));
  const makes = isPlaced ? placeOf(cx, node, claim) : undefined;
  return claim.complete
    ? { ...outline, suffix: outline.prefix, effect, exact: true, makes }
    : { ...outline, effect, makes };
}

export function changeFiles(cx: Context, node: Expr, effect: FileEffect, paths: Shape): void {
  for (const path of stringsOf(paths)?.map(constant).map(partOf(paths)) ?? [paths]) {
    noteChange(cx, node, changeOf(cx, node, effect, path), UNKNOWN_CONTENTS);
  }
}

/** Whether a listing of `folder` that has these names may be another once `path` has come or gone. */
function alters(
  folder: string,
  { recursive, keeps }: FileFilter,
  names: readonly string[],
  path: string,
  goes: boolean,
): boolean {
  if (isInside(folder, path)) return goes;
  if (!isInside(path, folder)) return false;
  const inside = relativePath(folder, path);
  const [first = ''] = inside.split('/');
  if (!goes) return !names.includes(recursive ? inside : first) && keeps(recursive ? nameOf(inside) : first);
  return names.some((name) => isInside(name, inside) && keeps(nameOf(name)));
}

/** The files in a shipped folder; `undefined` once a run may have changed which of them pass the listing's test. */
export function listFiles(cx: Context, node: Expr, path: Shape, filter: FileFilter): readonly string[] | undefined {
  const claim = folderClaim(path);
  const folder = claim && folderOf(cx, node, claim);
  const [from] = standpointsOf(cx, node);
  const names = claim && from && folder !== undefined ? cx.workspace.list(claim, from, filter.recursive) : undefined;
  if (!names || folder === undefined) return undefined;
  cx.flow.dependsOnCaller();
  const own = [...cx.disk.variables.values()].filter((one) => !isInternal(one.name) && cellOf(cx.flow.store, one));
  const written = [...own.map(({ name }) => name), ...cx.earlier.files.keys()];
  // A path of another machine may mean any folder of that name.
  const isForeignTwin = (file: string): boolean =>
    !isInside(file, cx.workspace.root) &&
    !isTemporary(file) &&
    (folder === cx.workspace.root || file.includes(nameOf(folder))) &&
    filter.keeps(nameOf(file));
  if (written.some((file) => isForeignTwin(file) || alters(folder, filter, names, file, false))) return undefined;
  const changed = [...ownChanges(cx), ...cx.earlier.changes.values()].some(({ change }) => {
    const { folder: where = folder, prefix, exact, effect } = change;
    if (exact) return alters(folder, filter, names, resolveFrom(where, prefix), effect === 'removes');
    return isInside(where, folder) || mayConcern({ ...change, suffix: '' }, folder);
  });
  return changed ? undefined : names;
}
