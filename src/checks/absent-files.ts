/** The inputs that are not there when they are read, and what may make them. */
import { addTo, cached } from '../../lattice/index.js';
import type { CallExpr, Expr } from '../flowr/syntax.js';
import { calleeName, nameOrString } from '../flowr/walk.js';
import type { FileAccess } from '../interpreter/facts.js';
import type { Effect } from '../models/model.js';
import { isCallWith } from '../models/traits.js';
import { mayBeMadeIn } from '../program/graph/files.js';
import type { AnalysisRun } from '../program/index.js';
import { nameOf, parentOf, UNKNOWN_PART, withSlashes } from '../project/paths.js';
import { callsAround } from './library-calls.js';
import type { Neighbours } from './neighbours.js';
import { asksForFile } from './precautions.js';
import { closestName } from './suggestions.js';

export interface AbsentInput {
  readonly access: FileAccess;
  /** As the code spells it. */
  readonly text: string;
  /** Absolute. */
  readonly path: string;
  /** A call that writes it: too late, in dead code, or in a script that is not analysed. */
  readonly writer?: Expr;
  /** Where a script that is not analysed names it, and does not just read it. */
  readonly mention?: Expr;
}

/** The first call around a string that does something to a file. */
function fileCallAround(
  { models }: AnalysisRun,
  string: Expr,
): { call: CallExpr; effects: readonly Effect[] } | undefined {
  for (const call of callsAround(string)) {
    const row = models.spelledBy(call);
    const effects = isCallWith(call, 'sources a script') ? ['reads' as const] : (row?.model.effects ?? []);
    if (effects.includes('reads') || effects.includes('writes')) return { call, effects };
    if (!row && /^(?:read|load|import)/.test(calleeName(call) ?? '')) return { call, effects: ['reads'] };
  }
  return undefined;
}

const writesIn = cached(({ facts }: AnalysisRun) => {
  const writes = new Map<string, FileAccess[]>();
  for (const file of facts.files) if (file.access === 'write' && file.location) addTo(writes, file.location.path, file);
  return writes;
});

function makersElsewhere(run: AnalysisRun, neighbours: Neighbours, path: string): Partial<AbsentInput> {
  const [name = ''] = nameOf(path).split(UNKNOWN_PART);
  const isThatFile = (string: Expr): boolean =>
    path.includes(UNKNOWN_PART) || nameOf(withSlashes(nameOrString(string) ?? '')) === name;
  const uses = (name === '' ? [] : neighbours.stringsWith(name))
    .filter(isThatFile)
    .map((string) => ({ string, ...fileCallAround(run, string) }));
  return {
    writer: uses.find(({ effects }) => effects?.includes('writes'))?.call,
    mention: uses.find(({ call }) => !call)?.string,
  };
}

/** Then it may well have run before, since the order of entry scripts is only a guess. */
export function isInOtherRun({ facts }: AnalysisRun, other: Expr, node: Expr): boolean {
  const runs = facts.runs.filter(({ scripts }) => scripts.has(other.script));
  return (
    facts.shapeOf(other) !== undefined && runs.length > 0 && runs.every(({ scripts }) => !scripts.has(node.script))
  );
}

export const absentInputs = cached((run: AnalysisRun, neighbours: Neighbours): readonly AbsentInput[] =>
  run.facts.files.flatMap((access): AbsentInput[] => {
    const { node, path: claim, location, writers } = access;
    if (access.dead || access.access === 'write' || !claim || location?.status !== 'missing') return [];
    if ((!claim.complete && claim.text.startsWith(UNKNOWN_PART)) || asksForFile(node)) return [];
    const input = { access, text: claim.text, path: location.path };
    if (!mayBeMadeIn(run)(access)) return [{ ...input, ...makersElsewhere(run, neighbours, location.path) }];
    if (access.mayBeMade || writers.size > 0 || !claim.complete || run.madeByDrivers.has(location.path)) return [];
    const writes = writesIn(run).get(location.path) ?? [];
    const writer = (writes.find(({ dead }) => !dead) ?? writes[0])?.node;
    return writer && writer !== node && !isInOtherRun(run, writer, node) ? [{ ...input, writer }] : [];
  }),
);

const writtenNames = cached((run: AnalysisRun) => {
  const byFolder = new Map<string, string[]>();
  for (const [path, [write]] of writesIn(run)) if (!write?.path?.private) addTo(byFolder, parentOf(path), nameOf(path));
  return byFolder;
});

const digitsOf = (name: string): string => name.replace(/\D/g, '');
const stemOf = (name: string): string => name.replace(/(?<=.)\..*/, '');

/** A shipped or written file in the same folder with nearly that name. Another number means another file. */
export function namesakeOf(run: AnalysisRun, { access, path }: AbsentInput): string | undefined {
  if (!access.path?.complete || access.path.private || run.workspace.lacksFolder(parentOf(path))) return undefined;
  const [folder, name] = [parentOf(path), nameOf(path)];
  const shipped = run.workspace.list(
    { text: folder, complete: true },
    { directory: folder, script: access.node.script },
    false,
  );
  const names = [...(shipped ?? []), ...(writtenNames(run).get(folder) ?? [])].filter((other) => other !== name);
  const isScript = (other: string): boolean => /\.(?:r|rmd|do|py)$/i.test(other);
  return (
    closestName(
      name,
      names.filter((other) => digitsOf(other) === digitsOf(name) && isScript(other) === isScript(name)),
    ) ??
    names.find((other) => stemOf(other) === stemOf(name) && other.includes('.') && isScript(other) === isScript(name))
  );
}
