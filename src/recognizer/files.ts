/** The files that a run reads and writes. */
import { accessesByFile } from '../program/graph/files.js';
import type { AnalysisRun } from '../program/run.js';
import type { FileAccess } from '../interpreter/facts.js';
import type { FileEntry, FileStatus } from './pipeline.js';

/** The file as users see it; `…` stands for a part of the path that is not known. */
export function pathOf(run: AnalysisRun, { location, path }: FileAccess): string | undefined {
  if (location?.status === 'found' || (location?.status === 'missing' && path?.complete)) {
    return run.displayPath(location.path);
  }
  return path && (path.complete ? path.text : `…${path.text}`);
}

function statusOf(accesses: readonly FileAccess[]): FileStatus {
  const { location, path } = accesses.find((access) => access.location) ?? {};
  const reads = accesses.filter(({ access }) => access === 'read');
  // A file that is read before any script has written it is an input, whatever happens to it later.
  const isInput = reads.length > 0 && reads.every(({ writers }) => writers.size === 0);
  if (location?.status === 'url') return 'url';
  if (reads.length < accesses.length && !(isInput && location?.status === 'found')) return 'generated';
  if (location?.status === 'found') return 'shipped';
  return location && path?.complete ? location.status : 'unknown';
}

export function inventory(run: AnalysisRun, stepIds: (access: FileAccess) => readonly string[]): FileEntry[] {
  return accessesByFile(run).flatMap((accesses): FileEntry[] => {
    const steps = (kind: FileAccess['access']): string[] => [
      ...new Set(accesses.filter(({ access }) => access === kind).flatMap(stepIds)),
    ];
    const [first] = accesses;
    const clearest = accesses.find(({ path }) => path?.complete) ?? first;
    const entry = {
      path: (clearest && pathOf(run, clearest)) ?? '',
      status: statusOf(accesses),
      // Later accesses find what the run itself has written.
      present: first?.location?.status === 'found',
      readBy: steps('read'),
      writtenBy: steps('write'),
    };
    const guessedFrom = accesses.find(({ location }) => location?.guess)?.path?.text;
    return [guessedFrom === undefined ? entry : { ...entry, guessedFrom }];
  });
}
