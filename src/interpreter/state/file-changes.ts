/** Changes to files that are not known one by one. */
import { isInside, nameOf } from '../../project/paths.js';
import type { FileChange } from '../inputs.js';

/** The folder in which a plan keeps its targets. */
export const TARGET_STORE = '_targets';

export const ANY_FILE: FileChange = { prefix: '', suffix: '', effect: 'replaces' };

export const keyOfChange = ({ folder, prefix, suffix, effect, exact, makes }: FileChange): string =>
  `\0${JSON.stringify([folder, prefix, suffix, effect, exact, makes])}`;

export function mayConcern({ folder, prefix, suffix }: FileChange, path: string): boolean {
  // Only a plan writes to its store.
  if (path.includes(`/${TARGET_STORE}/`)) return false;
  if (folder !== undefined && !isInside(path, folder)) return false;
  const rest = folder === undefined ? nameOf(path) : path.slice(folder.length).replace(/^\//, '');
  return rest.startsWith(prefix) && path.endsWith(suffix);
}

/** At most the extension is known. */
export const isVague = ({ folder, prefix, suffix }: Omit<FileChange, 'effect'>): boolean =>
  folder === undefined && prefix === '' && !/(?:^|\/)\.*[^./][^/]*\.\w+$/.test(suffix);
