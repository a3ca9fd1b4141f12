/** The data: every input, and every shipped data file. */
import type { Expr } from '../flowr/syntax.js';
import type { FileAccess } from '../interpreter/facts.js';
import { ALL_COLUMNS } from '../lineage/sources.js';
import { accessesByFile } from '../program/graph/files.js';
import type { AnalysisRun } from '../program/run.js';
import { isDataName } from '../project/data-file.js';
import { inNameOrder, isTemporary, nameOf, relativePath, UNKNOWN_PART } from '../project/paths.js';
import { pathOf, statusOf } from '../recognizer/files.js';
import type { FileStatus } from '../recognizer/pipeline.js';
import type { Audit, AuditData } from './audit.js';
import { columnsUsedIn } from './columns.js';
import { placesOf } from './places.js';
import { readsOf, stringsNaming } from './touches.js';
import { namedBy } from './unread.js';
import { originOf } from './inputs.js';

const WORST_FIRST: readonly FileStatus[] = [
  'missing',
  'outside',
  'ambiguous',
  'unknown',
  'url',
  'shipped',
  'generated',
];
/** These hold data only in a folder for it. */
const TEXT_IN_DATA_FOLDER = /(?:^|\/)[^/]*(?:data|raw|input)[^/]*\/.*\.(?:txt|json|geojson|jsonl|xml)$/i;
const DOCUMENTATION = /read.?me|licen[cs]e|codebook|dictionary|notes?\b|\.(shp|aux)\.xml$/i;

function isShippedData({ workspace }: AnalysisRun, path: string): boolean {
  if (isDataName(path)) return true;
  return TEXT_IN_DATA_FOLDER.test(relativePath(workspace.root, path)) && !DOCUMENTATION.test(nameOf(path));
}

const nodesOf = (accesses: readonly FileAccess[]): Expr[] => accesses.map(({ node }) => node);

function accessedFiles(run: AnalysisRun, columns: ReadonlyMap<string, readonly string[]>): AuditData[] {
  return accessesByFile(run).flatMap((all): AuditData | [] => {
    const accesses = all.filter(({ dead }) => !dead);
    const clearest = accesses.find(({ path }) => path?.complete) ?? accesses[0];
    const path = clearest && pathOf(run, clearest);
    if (path === undefined || isTemporary(path)) return [];
    const location = clearest?.location?.path ?? path;
    const present = run.workspace.holds(location) || accesses[0]?.location?.status === 'found';
    const reads = accesses.filter(({ access }) => access === 'read');
    const writes = accesses.filter(({ access }) => access === 'write');
    const readers = reads.length > 0 ? reads : readsOf(run).of(location);
    if (reads.length === 0 && !(run.workspace.holds(location) && isShippedData(run, location))) return [];
    const status = statusOf(run, accesses);
    const writers = writes.length > 0 ? nodesOf(writes) : reads.flatMap((read) => [...read.writers]);
    const [url] = status === 'url' ? [] : writers.flatMap((node) => originOf(run, node, nameOf(path)) ?? []);
    const names = columns.get(path) ?? [];
    return {
      path,
      status,
      present: present && (status !== 'generated' || run.workspace.holds(location)),
      used: readers.length > 0,
      columnsUsed: names.filter((name) => name !== ALL_COLUMNS),
      usedWhole: names.includes(ALL_COLUMNS) || undefined,
      readAt: placesOf(run, nodesOf(readers)),
      writtenAt: placesOf(run, writers),
      downloadedFrom: url,
      namedBy: status === 'shipped' || status === 'generated' || status === 'url' ? [] : namedBy(run, location),
    };
  });
}

/** Those that no access leads to by its whole path. */
function otherFiles(run: AnalysisRun, listed: ReadonlySet<string>): AuditData[] {
  const reads = readsOf(run);
  return inNameOrder(run.workspace.shippedPaths().filter((path) => isShippedData(run, path))).flatMap((file) => {
    const path = run.displayPath(file);
    if (listed.has(path)) return [];
    // A shapefile's table is read with it.
    const names = [...new Set([file, file.replace(/\.dbf$/i, '.shp')])];
    const sure = names.flatMap((name) => [...nodesOf(reads.of(name)), ...stringsNaming(run, name)]);
    const readers = sure.length > 0 ? sure : nodesOf([reads.perhapsOf(file) ?? []].flat());
    const used = readers.length > 0;
    const [readAt, others] = [placesOf(run, readers), used ? [] : namedBy(run, file)];
    return { path, status: 'shipped', present: true, used, columnsUsed: [], readAt, writtenAt: [], namedBy: others };
  });
}

export function dataOf(run: AnalysisRun): Pick<Audit, 'data' | 'datasets'> {
  const columns = columnsUsedIn(run);
  const accessed = accessedFiles(run, columns);
  const listed = new Set(accessed.map(({ path }) => path));
  const nameless = run.facts.files.filter(
    (one) => one.access === 'read' && !one.dead && pathOf(run, one) === undefined,
  );
  const unknown: AuditData = {
    ...{ path: UNKNOWN_PART, status: 'unknown', present: false, used: true, writtenAt: [], namedBy: [] },
    columnsUsed: columns.get(UNKNOWN_PART)?.filter((name) => name !== ALL_COLUMNS) ?? [],
    readAt: placesOf(run, nodesOf(nameless)),
  };
  const all = [...accessed, ...(unknown.readAt.length > 0 ? [unknown] : []), ...otherFiles(run, listed)];
  const rank = ({ status, used }: AuditData): number => 2 * WORST_FIRST.indexOf(status) + Number(!used);
  return {
    data: all.sort((a, b) => rank(a) - rank(b)),
    datasets: [...columns.keys()].filter((name) => /^[\w.]+::/.test(name) && !listed.has(name)).sort(),
  };
}
