/** Which scripts of a project start a run, and in which order. */
import type { Script } from '../flowr/syntax.js';
import type { ModelTable } from '../models/table.js';
import { nameOf } from '../project/paths.js';
import { NOTHING_WRITTEN, type Workspace } from '../project/workspace.js';
import { type ProgramGraph, subjectsOf, type Vertex, type VertexKey } from './graph/graph.js';
import { isLoadedByOthers } from './layout-mentions.js';
import { mentionsOf } from './mentions.js';
import { notebookMentions, withoutChildren } from './notebook-mentions.js';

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

/** Gives the scripts that name others to run, and those that compute what they run. */
function addMentions(
  graph: ProgramGraph,
  scripts: readonly Script[],
  workspace: Workspace,
  models: ModelTable,
): Record<'runners' | 'computing', Set<Script>> {
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const [runners, computing] = [new Set<Script>(), new Set<Script>()];
  const connect = (from: VertexKey, to: VertexKey): void => graph.connect(from, to, { kind: 'mention' });
  for (const script of scripts) {
    const own = graph.vertex('script', script);
    const { runs, runsUnnamed, reads, writes } = mentionsOf(script, models);
    for (const name of reads) connect(graph.vertex('file name', name), own);
    for (const name of writes) connect(own, graph.vertex('file name', name));
    const { paths, computed } = notebookMentions(script, workspace);
    for (const child of paths.flatMap((path) => byPath.get(path) ?? [])) {
      if (child !== script) connect(graph.vertex('script', child), own);
    }
    if (runsUnnamed || computed) computing.add(script);
    if (runs.size === 0) continue;
    runners.add(script);
    const from = { script, directory: workspace.startDirectory(script) };
    for (const text of runs) {
      const child = byPath.get(workspace.locate({ text, complete: true }, from, 'read', NOTHING_WRITTEN).path);
      if (child && child !== script) connect(graph.vertex('script', child), own);
    }
  }
  return { runners, computing };
}

/**
 * All scripts, in the order in which to try them. Those that another one seems to run come last, and those that compute
 * what they run come first, so that a script starts on its own only if nothing has run it by its turn.
 */
export function planRuns(
  graph: ProgramGraph,
  scripts: readonly Script[],
  workspace: Workspace,
  models: ModelTable,
): readonly Script[] {
  if (scripts.length < 2) return scripts;
  const { runners, computing } = addMentions(graph, scripts, workspace, models);
  const starters = workspace.notebooks.inListedOrder(withoutChildren(scripts, workspace));
  const mentionedBy = (script: Script): Vertex[] => graph.outOf(graph.vertex('script', script), 'mention');
  const candidateOf = (script: Script): Candidate & { readonly leads: boolean } => {
    const needed = graph.behind(graph.vertex('script', script), ['file name']);
    const members = subjectsOf(needed, 'script');
    return {
      script,
      reads: new Set(subjectsOf(needed, 'file name')),
      writes: new Set(subjectsOf(members.flatMap(mentionedBy), 'file name')),
      leads: members.some((member) => computing.has(member)),
    };
  };
  const isRunByOthers = (script: Script): boolean =>
    mentionedBy(script).some(({ kind }) => kind === 'script') || isLoadedByOthers(script, workspace);
  const entries = starters.filter((script) => !isRunByOthers(script)).map(candidateOf);
  const anyLeads = entries.some(({ leads }) => leads);
  const rankOf = ({ script, leads }: (typeof entries)[number]): number => {
    // A script that its author numbered keeps its place.
    if (leads) return /^0*[1-9]/.test(nameOf(script.path)) ? 1 : 0;
    return anyLeads && onlyDefines(script) ? 2 : 1;
  };
  const rest = starters.filter(isRunByOthers);
  return [
    ...writersFirst(entries.sort((a, b) => rankOf(a) - rankOf(b))),
    ...rest.filter((script) => runners.has(script)),
    ...rest.filter((script) => !runners.has(script)),
  ];
}
