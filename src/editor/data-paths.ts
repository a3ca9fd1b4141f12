/** The files and folders that may continue a path which a reader is given. */
import { lineName } from '../program/places.js';
import { isDataName } from '../project/data-file.js';
import { isInside, isScriptName, nameOf, parentOf } from '../project/paths.js';
import type { AnalysisRun } from '../program/run.js';
import { MARKER } from './unfinished.js';

export interface PathEntry {
  /** What takes the marker's place. */
  readonly name: string;
  readonly kind: 'file' | 'folder';
  /** The line that writes it. */
  readonly origin?: string;
}

/** `undefined` unless the marker is in the path of a file that is read or sourced. */
export function pathsAtMarker(run: AnalysisRun): PathEntry[] | undefined {
  const { facts, workspace } = run;
  const read = facts.files.find(({ access, location }) => access !== 'write' && location?.path.includes(MARKER));
  if (!read?.location) return undefined;
  const [start = '', ending = ''] = read.location.path.split(MARKER);
  const [folder, prefix] = [parentOf(`${start}_`), nameOf(`${start}_`).slice(0, -1)];
  const from = { directory: workspace.root, script: read.node.script };
  const shipped =
    (isInside(folder, workspace.root) && workspace.list({ text: folder, complete: true }, from, false)) || [];

  const entries = new Map<string, PathEntry>();
  for (const name of shipped)
    entries.set(name, { name, kind: workspace.holds(`${folder}/${name}`) ? 'file' : 'folder' });
  for (const { access, location, path, node } of facts.files) {
    if (access !== 'write' || !path?.complete || path.private || !location || !isInside(location.path, folder))
      continue;
    const [name = '', below] = location.path.slice(folder.length + 1).split('/');
    entries.set(
      name,
      below === undefined ? { name, kind: 'file', origin: lineName(run, node) } : { name, kind: 'folder' },
    );
  }
  const suffix = ending.replace(/\/.*/, '');
  const fits = ({ name, kind }: PathEntry): boolean => {
    if (!name.startsWith(prefix) || !name.endsWith(suffix)) return false;
    return kind === 'folder' || (!ending.includes('/') && isScriptName(name) === (read.access !== 'read'));
  };
  return [...entries.values()]
    .filter(fits)
    .sort((a, b) => Number(isDataName(b.name)) - Number(isDataName(a.name)))
    .map((entry) => ({ ...entry, name: entry.name.slice(prefix.length, entry.name.length - suffix.length) }));
}
