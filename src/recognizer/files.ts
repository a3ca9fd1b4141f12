/** The files that a run reads and writes. */
import type { FileAccess } from '../interpreter/facts.js';
import { accessesByFile, mayBeMadeIn } from '../program/graph/files.js';
import type { AnalysisRun } from '../program/run.js';
import { type PathClaim, UNKNOWN_PART } from '../project/paths.js';
import type { FileEntry, FileStatus } from './pipeline.js';

const isPlaced = (path: PathClaim | undefined): boolean =>
  path !== undefined && (path.complete || !path.text.startsWith(UNKNOWN_PART));

/** The file as users see it; `…` stands for a part of the path that is not known. */
export function pathOf(run: AnalysisRun, { location, path }: FileAccess): string | undefined {
  if (location?.status === 'found' || (location?.status === 'missing' && isPlaced(path))) {
    return run.displayPath(location.path);
  }
  return path?.text;
}

export function statusOf(run: AnalysisRun, accesses: readonly FileAccess[]): FileStatus {
  const located = accesses.find((access) => access.location);
  const { location, path } = located ?? {};
  const reads = accesses.filter(({ access }) => access === 'read');
  // A file that is read before any script has written it is an input, whatever happens to it later.
  const isInput = reads.length > 0 && reads.every(({ writers }) => writers.size === 0);
  if (location?.status === 'url') return 'url';
  if (reads.length < accesses.length && !(isInput && location?.status === 'found')) return 'generated';
  if (location?.status === 'found') return 'shipped';
  if (!isInput || (location && run.madeByDrivers.has(location.path))) return 'generated';
  if (!location || !isPlaced(path)) return 'unknown';
  return location.status === 'missing' && reads.every(mayBeMadeIn(run)) ? 'unknown' : location.status;
}

export function inventory(run: AnalysisRun, stepIds: (access: FileAccess) => readonly string[]): FileEntry[] {
  return accessesByFile(run).flatMap((accesses): FileEntry[] => {
    const steps = (kind: FileAccess['access']): string[] => [
      ...new Set(accesses.filter(({ access }) => access === kind).flatMap(stepIds)),
    ];
    const makers = (): string[] => [
      ...new Set(accesses.flatMap((access) => [...access.writers].flatMap((node) => stepIds({ ...access, node })))),
    ];
    const [first] = accesses;
    const clearest = accesses.find(({ path }) => path?.complete) ?? first;
    const entry = {
      path: (clearest && pathOf(run, clearest)) ?? '',
      status: statusOf(run, accesses),
      // Later accesses find what the run itself has written.
      present: first?.location?.status === 'found',
      readBy: steps('read'),
      writtenBy: accesses.some(({ access }) => access === 'write') ? steps('write') : makers(),
    };
    const guessedFrom = accesses.find(({ location }) => location?.guess)?.path?.text;
    return [guessedFrom === undefined ? entry : { ...entry, guessedFrom }];
  });
}
