/** One turn of the plan, which is repeated only from where something that it has read has changed. */
import type { Script } from '../../flowr/syntax.js';
import type { RunInputs, RunSettings, Stage } from '../../interpreter/inputs.js';
import { type Course, type Outcome, ResumableRun } from '../../interpreter/resume/resumable-run.js';
import type { ModelTable } from '../../models/table.js';
import { startOf } from '../program.js';
import { failureMessage } from '../run-analysis.js';
import type { LivePlan, Turn } from './live-plan.js';
import type { LiveWorkspace } from './live-workspace.js';
import { Reads, START } from './reads.js';
import { watchedLegacy } from './watched-legacy.js';

/** What the runs before one have come to. */
export interface Predecessors {
  readonly plan: LivePlan;
  readonly legacy: RunInputs['earlier'];
  /** The paths of the scripts that have run. */
  readonly ran: ReadonlySet<string>;
}

export interface Surroundings {
  readonly workspace: LiveWorkspace;
  readonly models: ModelTable;
  readonly settings: RunSettings;
  predecessors(): Predecessors;
  /** Throws if the answer is no longer wanted. */
  checkWanted(): void;
  /** Is told before each top-level statement that runs. */
  onStatement: NonNullable<RunInputs['onStatement']>;
}

export const stagesLeft =
  ({ plan, ran }: Predecessors, workspace: LiveWorkspace): NonNullable<RunInputs['stagesOf']> =>
  (statement): Stage[] =>
    (plan.stages.get(statement) ?? []).flatMap(({ path, apart }) => {
      const script = ran.has(path) ? undefined : workspace.script(path);
      return script ? { script, apart } : [];
    });

export class LiveRun {
  readonly reads = new Reads();
  /** Absent before it has run, and after a failure or a cancellation. */
  outcome: Outcome | undefined;
  /** Why it has no outcome, where trying again would not help. */
  failure: string | undefined;
  /** The paths of the scripts that it ran when it last got to its end. */
  scripts: ReadonlySet<string> | undefined;
  private readonly resumable: ResumableRun;

  constructor(
    readonly turn: Turn,
    private readonly around: Surroundings,
  ) {
    const { workspace, models, settings, onStatement } = around;
    // The second phase is repeated for each answer, so what it reads is of no account.
    const note = (key: string, ask: () => unknown): void => workspace.questions.reads?.addInherited(key, ask);
    const stagesOf: RunInputs['stagesOf'] = (statement) => {
      const ask = (): Stage[] | readonly Stage[] => stagesLeft(around.predecessors(), workspace)(statement);
      note(`stages ${statement.id}`, ask);
      return ask();
    };
    const earlier = watchedLegacy(() => around.predecessors().legacy, note);
    const inputs = { ...settings, workspace, models, launch: startOf(turn.launch), earlier, stagesOf, onStatement };
    this.resumable = new ResumableRun(inputs, () => around.checkWanted());
  }

  get entry(): Script {
    return this.around.workspace.parsed(this.turn.path) as Script;
  }

  /** Whether it has got to its end, and no change of a file has touched it since. */
  get isFinished(): boolean {
    const hasEnded = this.outcome ? this.outcome.stoppedAfter === undefined : this.failure !== undefined;
    return hasEnded && this.reads.validBefore === Infinity;
  }

  /** With `keepsCheckpoints`, the focus is by default where it had to be repeated from. `latest` is the last place to resume. */
  bringUpToDate(course: Course, keepsCheckpoints: boolean, latest = Infinity): void {
    const { reads, resumable, entry, around } = this;
    reads.checkInherited();
    if (this.isFinished) return;
    const focus = keepsCheckpoints ? (course.focus ?? Math.min(reads.validBefore, entry.body.length - 1)) : undefined;
    reads.rewindTo(resumable.forgetAfter(Math.min(reads.validBefore, latest)));
    [this.outcome, this.failure] = [undefined, undefined];
    const reaches = (index: number): void => {
      around.checkWanted();
      reads.at = index;
    };
    around.workspace.questions.reads = reads;
    try {
      const outcome = resumable.run(entry, { ...course, focus, reaches });
      // The interpreter takes what is thrown within a statement for a failure of its own, and goes on.
      around.checkWanted();
      this.outcome = outcome;
      if (outcome.stoppedAfter === undefined)
        this.scripts = new Set([...outcome.run.facts.scripts].map(({ path }) => path));
    } catch (error) {
      around.checkWanted();
      this.failure = failureMessage(error);
    } finally {
      around.workspace.questions.reads = undefined;
    }
  }

  rewindRemainder(): void {
    this.resumable.rewindRemainder();
  }

  dropCheckpoints(): void {
    this.resumable.forgetAfter(START);
  }

  discard(): void {
    this.reads.rewindTo(START);
  }
}
