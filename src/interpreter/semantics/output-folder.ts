/** Where a path leads without any guess, and whether there is a folder to write into. */
import {
  isAnchored,
  isInside,
  isUrl,
  nameOf,
  parentOf,
  type PathClaim,
  resolveFrom,
  UNKNOWN_PART,
  withSlashes,
} from '../../project/paths.js';
import type { FileChange } from '../inputs.js';
import { type Context, sessionOf } from '../state/context.js';
import { mayConcern } from '../state/file-changes.js';

/** The folder of the project that a relative path starts in, if it is known. */
export function startOfPath(cx: Context, { text, fromRoot }: PathClaim): string | undefined {
  const { root } = cx.workspace;
  if (isUrl(text) || isAnchored(withSlashes(text))) return undefined;
  if (fromRoot) return root;
  const { directories, directoryLost, directoryGuessed } = sessionOf(cx).parts;
  const [only, other] = directories;
  if (only === undefined || other || directoryLost || directoryGuessed) return undefined;
  return isInside(only, root) && !cx.workspace.lacksFolder(only) ? only : undefined;
}

function mayMake(change: FileChange, folder: string): boolean {
  const { folder: where, prefix, exact } = change;
  if (!exact) return mayConcern(change, folder) || (where !== undefined && isInside(where, folder) && !change.suffix);
  // The place of a folder that is named by a path of another machine is a guess, so its name is enough.
  return prefix === nameOf(folder) || (where !== undefined && isInside(resolveFrom(where, prefix), folder));
}

export function absentFolderOf(cx: Context, claim: PathClaim): string | undefined {
  const start = claim.private ? undefined : startOfPath(cx, claim);
  if (start === undefined) return undefined;
  const [known = ''] = withSlashes(claim.text).split(UNKNOWN_PART);
  const folder = parentOf(resolveFrom(start, `${known}_`));
  if (folder === start || !cx.workspace.lacksFolder(folder)) return undefined;
  const changes = [...cx.seen.fileChanges.values(), ...[...cx.earlier.changes.values()].map(({ change }) => change)];
  return changes.some((change) => mayMake(change, folder)) ? undefined : folder;
}
