/** Which scripts of a project start a run, and in which order. */
import type { Expr, Script } from '../flowr/syntax.js';
import type { Stage } from '../interpreter/inputs.js';
import type { ModelTable } from '../models/table.js';
import type { Drivers, Launch } from '../project/drivers/index.js';
import { isLiterate } from '../project/notebooks/dialects.js';
import { isPattern, mayCoincide, nameOf } from '../project/paths.js';
import { NOTHING_WRITTEN, type Workspace } from '../project/workspace.js';
import { type ProgramGraph, subjectsOf, type Vertex, type VertexKey } from './graph/graph.js';
import { isLoadedByOthers } from './layout-mentions.js';
import { mentionsOf } from './mentions.js';
import { notebookMentions, withoutChildren } from './notebook-mentions.js';

export interface PlannedRun {
  readonly script: Script;
  /** How a driver starts it. */
  readonly launch?: Launch;
}

export interface Plan {
  readonly runs: readonly PlannedRun[];
  readonly stages: ReadonlyMap<Expr, readonly Stage[]>;
}

/** Whether a script that has run does so again: a driver may start it with other arguments. */
export const runsAgain = (launch: Launch | undefined, wasEntry: boolean): boolean =>
  launch !== undefined && (wasEntry || Boolean(launch.args?.length));

interface Candidate extends PlannedRun {
  /** The run that its driver has just before it. */
  readonly after?: Launch;
  /** With those of the scripts that it runs. */
  readonly reads: ReadonlySet<string>;
  readonly writes: ReadonlySet<string>;
}

/**
 * A script waits for the writers of what it reads; one that also writes the file waits only for those that make it
 * afresh. Otherwise, and in a cycle, the given order holds.
 */
function writersFirst(candidates: readonly Candidate[]): PlannedRun[] {
  const done = new Set<Launch | undefined>([undefined]);
  const pending = { creators: new Map<string, number>(), writers: new Map<string, number>() };
  const count = ({ reads, writes }: Candidate, change: number): void => {
    for (const file of writes) {
      for (const counts of reads.has(file) ? [pending.writers] : [pending.writers, pending.creators]) {
        counts.set(file, (counts.get(file) ?? 0) + change);
      }
    }
  };
  const isReady = ({ reads, writes, after }: Candidate): boolean =>
    done.has(after) && [...reads].every((file) => !(writes.has(file) ? pending.creators : pending.writers).get(file));

  for (const candidate of candidates) count(candidate, 1);
  const waiting = [...candidates];
  return candidates.flatMap(() => {
    const next = waiting.splice(Math.max(0, waiting.findIndex(isReady)), 1);
    for (const candidate of next) count(candidate, -1);
    for (const { launch } of next) done.add(launch);
    return next.map(({ script, launch }) => ({ script, launch }));
  });
}

export const onlyDefines = ({ body }: Script): boolean =>
  body.every((statement) => statement.kind === 'assign' && statement.value.kind === 'function');

/** Gives the scripts that name others to run, and those that compute what they run. */
function addMentions(
  graph: ProgramGraph,
  scripts: readonly Script[],
  workspace: Workspace,
  models: ModelTable,
): Record<'runners' | 'computing', Set<Script>> & Pick<Plan, 'stages'> {
  const stages = new Map<Expr, Stage[]>();
  const mentions = new Map(scripts.map((script) => [script, mentionsOf(script, models)]));
  const written = [...new Set([...mentions.values()].flatMap(({ writes }) => [...writes]))];
  const patterns = written.filter(isPattern);
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const [runners, computing] = [new Set<Script>(), new Set<Script>()];
  const connect = (from: VertexKey, to: VertexKey): void => graph.connect(from, to, { kind: 'mention' });
  for (const [script, { runs, runsUnnamed, switched, startsR, reads, writes }] of mentions) {
    const own = graph.vertex('script', script);
    const fitting = [...reads].flatMap((name) =>
      (isPattern(name) ? written : patterns).filter((other) => mayCoincide(name, other)),
    );
    for (const name of new Set([...reads, ...fitting])) connect(graph.vertex('file name', name), own);
    for (const name of writes) connect(own, graph.vertex('file name', name));
    const { paths, computed } = notebookMentions(script, workspace);
    for (const child of paths.flatMap((path) => byPath.get(path) ?? [])) {
      if (child !== script) connect(graph.vertex('script', child), own);
    }
    if (runsUnnamed || computed) computing.add(script);
    if (runs.size === 0) continue;
    runners.add(script);
    const from = { script, directory: workspace.startDirectory(script) };
    const childAt = (text: string): Script[] => {
      const child = byPath.get(workspace.locate({ text, complete: true }, from, 'read', NOTHING_WRITTEN).path);
      return child && child !== script ? [child] : [];
    };
    for (const child of [...runs].flatMap(childAt)) connect(graph.vertex('script', child), own);
    for (const [statement, names] of switched) {
      stages.set(
        statement,
        names
          .flatMap(childAt)
          .filter(({ path }) => !isLiterate(path))
          .map((child) => ({ script: child, apart: startsR })),
      );
    }
  }
  return { runners, computing, stages };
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
  drivers: Drivers['launches'],
): Plan {
  const [lone] = scripts;
  if (lone && scripts.length === 1) {
    const runs = drivers.flat().map((launch) => ({ script: lone, launch }));
    return { runs: runs.length > 0 ? runs : [{ script: lone }], stages: new Map() };
  }
  const { runners, computing, stages } = addMentions(graph, scripts, workspace, models);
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
  const isNamedByOthers = (script: Script): boolean => mentionedBy(script).some(({ kind }) => kind === 'script');
  const isRunByOthers = (script: Script): boolean => isNamedByOthers(script) || isLoadedByOthers(script, workspace);
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const sequences = drivers.map((launches) =>
    launches
      .flatMap((launch) => {
        const script = byPath.get(launch.script);
        // One that another script runs gets its variables there.
        return script && (launch.args?.length || !isNamedByOthers(script)) ? { ...candidateOf(script), launch } : [];
      })
      .map((run, i, all) => ({ ...run, after: all[i - 1]?.launch, leads: all.some(({ leads }) => leads) })),
  );
  const driven = new Set(sequences.flat().map(({ script }) => script));
  // A driver's runs stay together, at the place of the first of its scripts.
  const entries = starters.flatMap((script): ReturnType<typeof candidateOf>[] => {
    if (driven.has(script))
      return sequences.flatMap((runs) => (runs.some((run) => run.script === script) ? runs.splice(0) : []));
    return isRunByOthers(script) ? [] : [candidateOf(script)];
  });
  const anyLeads = entries.some(({ leads }) => leads);
  const rankOf = ({ script, leads, launch }: (typeof entries)[number]): number => {
    if (launch) return leads ? 0 : 1;
    // A script that its author numbered keeps its place.
    if (leads) return /^0*[1-9]/.test(nameOf(script.path)) ? 1 : 0;
    return anyLeads && onlyDefines(script) ? 2 : 1;
  };
  const rest = starters.filter(isRunByOthers);
  const last = [...rest.filter((script) => runners.has(script)), ...rest.filter((script) => !runners.has(script))];
  return {
    runs: [...writersFirst(entries.sort((a, b) => rankOf(a) - rankOf(b))), ...last.map((script) => ({ script }))],
    stages,
  };
}
