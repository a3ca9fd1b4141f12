/** What folders hold: listings, and the calls that change them without writing a file by name. */
import { optionOf, type Shape, stringsOf, unknown } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { FileFilter } from '../../models/call.js';
import { isInside, nameOf, relativePath, resolveFrom, withSlashes } from '../../project/paths.js';
import type { FileChange } from '../inputs.js';
import { cellOf } from '../state/cells.js';
import type { Context } from '../state/context.js';
import { mayConcern } from '../state/file-changes.js';
import { isInternal } from '../state/scope.js';
import { pathClaim, standpointsOf } from './directory.js';
import { folderOf, noteChange, outlineOf, ownChanges } from './files.js';

const UNKNOWN_CONTENTS = unknown('a file that an archive or another program may have replaced');

function changesOf(cx: Context, node: Expr, effect: FileChange['effect'], paths: Shape): FileChange[] {
  const texts = stringsOf(paths)?.map(withSlashes);
  if (!texts) {
    const affixes = optionOf(paths, 'vector')?.affixes ?? { prefix: '', suffix: '' };
    return [{ ...outlineOf(cx, node, affixes), effect }];
  }
  return texts.map((text) => {
    const [prefix = '', ...afterWildcards] = text.replace(/(.)\/+$/, '$1').split(/[*?]/);
    const outline = outlineOf(cx, node, { prefix, suffix: afterWildcards.at(-1) ?? '' });
    return afterWildcards.length > 0
      ? { ...outline, effect }
      : { ...outline, suffix: outline.prefix, effect, exact: true };
  });
}

export function changeFiles(cx: Context, node: Expr, effect: FileChange['effect'], paths: Shape): void {
  for (const change of changesOf(cx, node, effect, paths)) noteChange(cx, node, change, UNKNOWN_CONTENTS);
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
  const claim = pathClaim(path);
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
