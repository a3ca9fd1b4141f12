/** Traces for some runs of a live analysis. Only they run again, and those whose files and variables they have used. */
import type { Expr } from '../../flowr/syntax.js';
import type { Legacy } from '../../interpreter/inputs.js';
import { ResumableRun } from '../../interpreter/resume/resumable-run.js';
import { mayConcern } from '../../interpreter/state/file-changes.js';
import type { Making } from '../../interpreter/trace.js';
import { ProjectLegacy } from '../legacy.js';
import { startOf } from '../program.js';
import { type LiveRun, stagesLeft, type Surroundings } from './live-run.js';
import { keyOfLeft } from './watched-legacy.js';

const FILE = keyOfLeft('files', '');

/** Whether it leaves any of what is `needed`. A variable that it surely leaves is then needed of no earlier run. */
function provides({ files, changes, variables }: Legacy, needed: Set<string>): boolean {
  let found = [...files.keys()].some((path) => needed.has(FILE + path));
  for (const { change } of changes.values()) {
    found ||=
      change.effect === 'replaces' &&
      [...needed].some((key) => key.startsWith(FILE) && mayConcern(change, key.slice(FILE.length)));
  }
  for (const [name, { partial }] of variables) {
    const key = keyOfLeft('variables', name);
    found ||= needed.has(key);
    if (!partial) needed.delete(key);
  }
  return found;
}

function withProviders(runs: readonly LiveRun[], isWanted: (run: LiveRun) => boolean): Set<LiveRun> {
  const [chosen, needed] = [new Set<LiveRun>(), new Set<string>()];
  for (const run of runs.toReversed()) {
    if (!run.outcome || !(provides(run.outcome.run.left, needed) || isWanted(run))) continue;
    chosen.add(run);
    for (const key of run.reads.inheritedKeys) needed.add(key);
  }
  return chosen;
}

/** `runs` are the first of the plan. */
export function retrace(
  runs: readonly LiveRun[],
  isWanted: (run: LiveRun) => boolean,
  around: Surroundings,
  watched?: ReadonlySet<Expr>,
): Making[] {
  const { workspace, models, onStatement } = around;
  const chosen = withProviders(runs, isWanted);
  const before = { plan: around.predecessors().plan, legacy: new ProjectLegacy(), ran: new Set<string>() };
  const stagesOf = stagesLeft(before, workspace);
  const inputs = { workspace, models, keepLoops: false, traces: true, watched, stagesOf, onStatement };
  const makings: (readonly Making[])[] = [];
  for (const live of runs.slice(0, runs.findLastIndex((run) => chosen.has(run)) + 1)) {
    if (!live.outcome) continue;
    let { run } = live.outcome;
    if (chosen.has(live)) {
      const { entry, outcome, turn } = live;
      const lastToRun = (index: number): Expr | undefined =>
        index === outcome.stoppedAfter ? entry.body[index] : undefined;
      const again = new ResumableRun({ ...inputs, earlier: before.legacy, launch: startOf(turn.launch) });
      ({ run } = again.run(entry, { lastToRun }));
      around.checkWanted();
      makings.push(run.makings);
    }
    before.legacy.add(run);
    for (const { path } of run.facts.scripts) before.ran.add(path);
  }
  return makings.flat();
}
