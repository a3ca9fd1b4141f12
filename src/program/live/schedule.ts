/** Goes through the plan as far as an answer needs, and stays there for the next one. */
import type { Expr, Script } from '../../flowr/syntax.js';
import type { Course } from '../../interpreter/resume/resumable-run.js';
import type { Launch } from '../../project/drivers/index.js';
import { nameOf } from '../../project/paths.js';
import { isLoadedByOthers } from '../layout-mentions.js';
import { ProjectLegacy } from '../legacy.js';
import { runsAgain } from '../run-order.js';
import type { LivePlan, Turn } from './live-plan.js';
import { LiveRun, type Predecessors, type Surroundings } from './live-run.js';

/** So many runs keep their checkpoints: those that were last repeated. */
const MAX_RESUMABLE = 4;

/** The first turns of a plan, each of which has got to its end. */
export class Pass implements Predecessors {
  readonly legacy = new ProjectLegacy();
  readonly ran = new Set<string>();
  readonly runs: LiveRun[] = [];
  /** The index of the next turn. */
  position = 0;
  private readonly entries = new Set<string>();

  constructor(readonly plan: LivePlan) {}

  isDue({ path, launch }: Turn): boolean {
    return !this.ran.has(path) || runsAgain(launch, this.entries.has(path));
  }

  add(run: LiveRun): void {
    this.runs.push(run);
    this.entries.add(run.turn.path);
    if (!run.outcome) return;
    this.legacy.add(run.outcome.run);
    for (const { path } of run.outcome.run.facts.scripts) this.ran.add(path);
  }
}

export const hasRun = ({ turn, outcome }: LiveRun, path: string): boolean =>
  turn.path === path || [...(outcome?.run.facts.scripts ?? [])].some((script) => script.path === path);

/** The statement in which a script spells the file's name, if there is just one and it defines no function. */
function onlyMention({ text, body }: Script, path: string): number | undefined {
  const [first, last] = [text.indexOf(nameOf(path)), text.lastIndexOf(nameOf(path))];
  const index = body.findIndex(({ end }) => end > first);
  return first >= 0 && body[index]?.kind !== 'assign' && last < (body[index]?.end ?? 0) ? index : undefined;
}

export class Schedule {
  pass: Pass;
  private readonly runs = new Map<Launch | string, LiveRun>();
  private readonly resumable = new Set<LiveRun>();

  constructor(
    plan: LivePlan,
    private readonly around: Surroundings,
  ) {
    this.pass = new Pass(plan);
  }

  /** The script's first statements are what they were. */
  noteEdit(path: string, kept: number): void {
    for (const run of this.runs.values()) if (run.turn.path === path) run.reads.spoil(kept);
  }

  /** Starts over if the plan is another, or one of the runs so far has been touched. */
  follow(plan: LivePlan): void {
    if (plan !== this.pass.plan || this.pass.runs.some((run) => !run.isFinished)) this.pass = new Pass(plan);
  }

  /** All runs. */
  runAll(): readonly LiveRun[] {
    const { pass } = this;
    for (let turn = this.nextTurn(); turn; turn = this.nextTurn()) this.pass.add(this.advance(this.take(turn, {})));
    const used = new Set(pass.runs);
    for (const [key, run] of this.runs) {
      if (used.has(run)) continue;
      run.discard();
      this.runs.delete(key);
      this.resumable.delete(run);
    }
    return pass.runs;
  }

  /** The runs up to the last that is known to run the script. That one may stop after the statement. */
  runThrough(script: Script, index: number): readonly LiveRun[] {
    const [{ pass }, { path }] = [this, script];
    const runners = pass.plan.runnersOf(path);
    const isLoaded = isLoadedByOthers(script, this.around.workspace);
    const mayRunIt = (turn: Turn): boolean =>
      turn.path === path
        ? turn.launch !== undefined
        : runners.has(turn.path) || (this.runs.get(turn.launch ?? turn.path)?.scripts?.has(path) ?? isLoaded);
    const concerned = pass.plan.turns.flatMap((turn, at) => (mayRunIt(turn) ? { turn, at } : []));
    const isWantedFrom = (position: number): boolean =>
      concerned.some(({ turn, at }) => at >= position && pass.isDue(turn));

    for (let turn = this.nextTurn(); turn; turn = this.nextTurn()) {
      if (pass.ran.has(path) && !isWantedFrom(pass.position)) break;
      const isLast = !isWantedFrom(pass.position + 1);
      const mayStop = isLast && [...runners].every((runner) => runner === turn.path);
      const run = this.takeFor(turn, script, index, mayStop);
      // It is left out of the pass, which the next edit of the script then finds as it needs it.
      if (isLast && hasRun(run, path)) return [...pass.runs, run];
      pass.add(this.advance(run));
    }
    return pass.runs;
  }

  private nextTurn(): Turn | undefined {
    const { pass } = this;
    let turn = pass.plan.turns[pass.position];
    while (turn && !pass.isDue(turn)) turn = pass.plan.turns[++pass.position];
    return turn;
  }

  private advance(run: LiveRun): LiveRun {
    this.pass.position++;
    return run;
  }

  private takeFor(turn: Turn, script: Script, index: number, mayStop: boolean): LiveRun {
    const entry = this.around.workspace.parsed(turn.path) as Script;
    const focus = entry === script ? index : mayStop ? onlyMention(entry, script.path) : undefined;
    const lastToRun = (at: number): Expr | undefined => (mayStop && at === focus ? script.body[index] : undefined);
    return this.take(turn, { focus, lastToRun });
  }

  private take(turn: Turn, course: Course): LiveRun {
    this.around.checkWanted();
    const key = turn.launch ?? turn.path;
    const run = this.runs.get(key) ?? new LiveRun(turn, this.around);
    this.runs.set(key, run);
    const { sources } = this.around.workspace.tree;
    const isOpen = sources.has(turn.path) || [...sources.keys()].some((path) => run.scripts?.has(path));
    const keepsCheckpoints = isOpen || course.focus !== undefined;
    if (keepsCheckpoints && !run.isFinished) this.noteResumable(run);
    run.bringUpToDate(course, keepsCheckpoints && this.resumable.has(run), course.focus);
    return run;
  }

  private noteResumable(run: LiveRun): void {
    const { resumable } = this;
    resumable.delete(run);
    const [oldest] = resumable.add(run);
    if (!oldest || resumable.size <= MAX_RESUMABLE) return;
    resumable.delete(oldest);
    oldest.dropCheckpoints();
  }
}
