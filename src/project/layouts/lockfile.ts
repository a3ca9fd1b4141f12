/** What the project's renv.lock asks for. */
import { cached } from '../../../lattice/index.js';
import { attempt } from '../file-tree.js';
import type { Problem, Workspace } from '../workspace.js';
import { textAt, unreadCause } from './package.js';

export interface LockedPackage {
  readonly version?: string;
  /** renv's word for where it comes from: `Repository`, `GitHub`, `Bioconductor`. */
  readonly source?: string;
  /** `user/repository`, for one from GitHub. */
  readonly github?: string;
  /** The packages that it cannot do without. */
  readonly needs: readonly string[];
}

/** Since version 1.1, renv copies each package's whole DESCRIPTION. */
const MAX_LOCK_BYTES = 16 * 1024 * 1024;
const VERSION = /^\d[\d.-]{0,30}$/;
const WORD = /^[\w.-]{1,100}$/;

const recordOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

const textLike = (pattern: RegExp, value: unknown): string | undefined =>
  typeof value === 'string' && pattern.test(value) ? value : undefined;

function lockedPackage(entry: Record<string, unknown>): LockedPackage {
  const source = textLike(WORD, entry.Source);
  const [user, repository] = [textLike(WORD, entry.RemoteUsername), textLike(WORD, entry.RemoteRepo)];
  const needed = [entry.Requirements, entry.Depends, entry.Imports, entry.LinkingTo].flat();
  return {
    version: textLike(VERSION, entry.Version),
    source,
    github: source?.toLowerCase() === 'github' && user && repository ? `${user}/${repository}` : undefined,
    needs: needed.flatMap((one) => (typeof one === 'string' ? (/[\w.]+/.exec(one)?.[0] ?? []) : [])),
  };
}

export const lockText = cached((workspace: Workspace) =>
  textAt(workspace, `${workspace.root}/renv.lock`, MAX_LOCK_BYTES),
);

const lockOf = cached((workspace: Workspace) =>
  recordOf(attempt((): unknown => JSON.parse(lockText(workspace) ?? ''))),
);

export function lockProblems(workspace: Workspace): Problem[] {
  const file = `${workspace.root}/renv.lock`;
  if (!workspace.holds(file) || Object.keys(lockOf(workspace)).length > 0) return [];
  const cause = lockText(workspace) === undefined ? unreadCause(MAX_LOCK_BYTES) : "this is not renv's JSON";
  return [{ file, severity: 'warning', message: `${cause}, so the versions of packages are unknown` }];
}

/** By name; R itself is under `R`. A file that is not as renv writes it asks for nothing. */
export const lockedPackages = cached((workspace: Workspace): ReadonlyMap<string, LockedPackage> => {
  const lock = lockOf(workspace);
  const entries = Object.entries({ ...recordOf(lock.Packages), R: lock.R });
  return new Map(entries.flatMap(([name, one]) => (one ? [[name, lockedPackage(recordOf(one))]] : [])));
});
