/** Which scripts of a project start a run, and in which order. */
import type { Script } from '../flowr/syntax.js';
import type { ModelTable } from '../models/table.js';
import { nameOf } from '../project/paths.js';
import { NOTHING_WRITTEN, type Workspace } from '../project/workspace.js';
import { mentionsOf } from './mentions.js';

interface Candidate {
  readonly script: Script;
  /** With those of the scripts that it runs. */
  readonly reads: ReadonlySet<string>;
  readonly writes: ReadonlySet<string>;
}

/**
 * A script waits for the writers of what it reads; one that also writes the file waits only for those that make it
 * afresh. Otherwise, and in a cycle, the given order holds.
 */
function writersFirst(candidates: readonly Candidate[]): Script[] {
  const pending = { creators: new Map<string, number>(), writers: new Map<string, number>() };
  const count = ({ reads, writes }: Candidate, change: number): void => {
    for (const file of writes) {
      for (const counts of reads.has(file) ? [pending.writers] : [pending.writers, pending.creators]) {
        counts.set(file, (counts.get(file) ?? 0) + change);
      }
    }
  };
  const isReady = ({ reads, writes }: Candidate): boolean =>
    [...reads].every((file) => !(writes.has(file) ? pending.creators : pending.writers).get(file));

  for (const candidate of candidates) count(candidate, 1);
  const waiting = [...candidates];
  return candidates.flatMap(() => {
    const next = waiting.splice(Math.max(0, waiting.findIndex(isReady)), 1);
    for (const candidate of next) count(candidate, -1);
    return next.map(({ script }) => script);
  });
}

const onlyDefines = ({ body }: Script): boolean =>
  body.every((statement) => statement.kind === 'assign' && statement.value.kind === 'function');

/**
 * All scripts, in the order in which to try them. Those that another one seems to run come last, and those that compute
 * what they run come first, so that a script starts on its own only if nothing has run it by its turn.
 */
export function planRuns(scripts: readonly Script[], workspace: Workspace, models: ModelTable): readonly Script[] {
  if (scripts.length < 2) return scripts;
  const mentions = new Map(scripts.map((script) => [script, mentionsOf(script, models)]));
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const children = new Map<Script, Script[]>();
  for (const [script, { runs }] of mentions) {
    if (runs.size === 0) continue;
    const from = { script, directory: workspace.startDirectory(script) };
    const paths = [...runs].map(
      (text) => workspace.locate({ text, complete: true }, from, 'read', NOTHING_WRITTEN).path,
    );
    children.set(
      script,
      paths.flatMap((path) => (path === script.path ? [] : (byPath.get(path) ?? []))),
    );
  }

  const candidateOf = (script: Script): Candidate & { readonly leads: boolean } => {
    const reached = new Set([script]);
    for (const parent of reached) for (const child of children.get(parent) ?? []) reached.add(child);
    const all = [...reached].flatMap((member) => mentions.get(member) ?? []);
    return {
      script,
      reads: new Set(all.flatMap(({ reads }) => [...reads])),
      writes: new Set(all.flatMap(({ writes }) => [...writes])),
      leads: all.some(({ runsUnnamed }) => runsUnnamed),
    };
  };
  const runByOthers = new Set([...children.values()].flat());
  const entries = scripts.filter((script) => !runByOthers.has(script)).map(candidateOf);
  const anyLeads = entries.some(({ leads }) => leads);
  const rankOf = ({ script, leads }: (typeof entries)[number]): number => {
    // A script that its author numbered keeps its place.
    if (leads) return /^0*[1-9]/.test(nameOf(script.path)) ? 1 : 0;
    return anyLeads && onlyDefines(script) ? 2 : 1;
  };
  const rest = scripts.filter((script) => runByOthers.has(script));
  return [
    ...writersFirst(entries.sort((a, b) => rankOf(a) - rankOf(b))),
    ...rest.filter((script) => children.has(script)),
    ...rest.filter((script) => !children.has(script)),
  ];
}
