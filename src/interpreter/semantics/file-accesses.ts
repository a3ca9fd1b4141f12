/** Where the paths that the code names lead, and the record of each access. */
import type { Shape } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import {
  hasStem,
  isInside,
  isPattern,
  isTemporary,
  nameOf,
  type PathClaim,
  resolveFrom,
  UNKNOWN_PART,
  withSlashes,
} from '../../project/paths.js';
import type { FileLocation, WrittenPaths } from '../../project/workspace.js';
import type { FileAccess } from '../facts.js';
import type { FileChange } from '../inputs.js';
import { type Context, sessionOf } from '../state/context.js';
import { pathClaim, standpointsOf } from './directory.js';
import { absentFolderOf, startOfPath } from './output-folder.js';

export type OpenAccess = FileAccess & { readonly writers: Set<Expr>; mayBeMade: boolean };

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

export function accessesAt(
  cx: Context,
  node: Expr,
  access: FileAccess['access'],
  path: PathClaim | undefined,
): OpenAccess[] {
  const { files, inDeadCode: dead } = cx.recorder;
  const noted = (location?: FileLocation): OpenAccess => {
    const key = `${node.id} ${access} ${location?.path ?? ''}`;
    const shown = path && cx.workspace.privateValues.shownClaim(path);
    // No temporary file is shipped, so that some call has made it.
    const mayBeMade = isTemporary(path?.text ?? '');
    const known = files.get(key) ?? {
      ...{ node, access, path: shown, location, writers: new Set(), mayBeMade, dead },
      directory: path && startOfPath(cx, path),
      absentFolder: path && access === 'write' ? absentFolderOf(cx, path) : undefined,
    };
    files.set(key, known);
    return known;
  };
  // `.csv` alone names no file, and a script must be known by its name.
  const namesScript = access === 'source' || access === 'run';
  const isNamed = ({ text }: PathClaim): boolean => hasStem(text) && !(namesScript && isPattern(nameOf(text)));
  if (!path || !(path.complete || isNamed(path))) return [noted()];
  const locations = standpointsOf(cx, node).map((from) =>
    cx.workspace.locate(path, from, access === 'write' ? access : 'read', writtenPaths(cx)),
  );
  return [...new Map(locations.map((location) => [location.path, location])).values()].map(noted);
}

/** Records the access, once for each file that the path may lead to. */
export const accesses = (cx: Context, node: Expr, access: FileAccess['access'], shape: Shape): OpenAccess[] =>
  accessesAt(cx, node, access, pathClaim(cx.privacy.given(shape)));

/** The project's folder that a path means, if there is just one. */
export function folderOf(cx: Context, node: Expr, claim: PathClaim): string | undefined {
  const [only, other] = new Set(standpointsOf(cx, node).map((from) => cx.workspace.folder(claim, from)));
  const sure = other === undefined && !sessionOf(cx).parts.directoryLost;
  return sure && only !== undefined && isInside(only, cx.workspace.root) ? only : undefined;
}

/** Where the files lie that a partly known path may mean. */
export function outlineOf(cx: Context, node: Expr, claim: PathClaim | undefined): Omit<FileChange, 'effect'> {
  const text = withSlashes(claim?.text ?? UNKNOWN_PART);
  const [start = '', ...rest] = text.split(UNKNOWN_PART);
  const suffix = rest.at(-1) ?? '';
  if (!claim || start === '')
    return { prefix: rest.length > 1 ? (/^([^…]*)…/.exec(nameOf(text))?.[1] ?? '') : '', suffix };
  if (isTemporary(start)) return { folder: start, prefix: '', suffix };
  const nameAt = start.lastIndexOf('/') + 1;
  const folder = folderOf(cx, node, { text: start.slice(0, nameAt) || '.', complete: true, fromRoot: claim.fromRoot });
  return { folder, prefix: start.slice(nameAt), suffix };
}

/** Where a path that is written leads, without a record of it. */
export function placeOf(cx: Context, node: Expr, claim: PathClaim): string | undefined {
  const [from] = standpointsOf(cx, node);
  return from && cx.workspace.locate(claim, from, 'write', writtenPaths(cx)).path;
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
