/** The versions that the project's renv.lock asks for. */
import { cached } from '../../../lattice/index.js';
import { jsoncParser } from '../libraries.js';
import type { Workspace } from '../workspace.js';
import { textAt } from './package.js';

interface Locked {
  readonly Version?: unknown;
}

const VERSION = /^\d[\d.-]{0,30}$/;

/** By package; R's own is under `R`. A file that is not as renv writes it asks for nothing. */
export const lockedVersions = cached((workspace: Workspace): ReadonlyMap<string, string> => {
  const text = textAt(workspace, `${workspace.root}/renv.lock`);
  const lock = (text && jsoncParser().parse(text)) as { R?: Locked; Packages?: Record<string, Locked | null> } | null;
  const entries = Object.entries({ ...lock?.Packages, R: lock?.R });
  return new Map(
    entries.flatMap(([name, one]) =>
      typeof one?.Version === 'string' && VERSION.test(one.Version) ? [[name, one.Version]] : [],
    ),
  );
});
