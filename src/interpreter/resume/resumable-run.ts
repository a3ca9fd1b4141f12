/** A run that can stop after a top-level statement of its entry script, and go on again from before one. */
import { NULL } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { runNewStatement, withinScript } from '../calls/scripts.js';
import { endEntry, runEntry } from '../entry.js';
import type { RunInputs } from '../inputs.js';
import { completeRun, type Run, startRun } from '../run.js';
import { at, type Context, type Position } from '../state/context.js';
import { leavesCode } from './lasting-code.js';
import { Snapshot } from './snapshot.js';

const MAX_CHECKPOINTS = 6;
/** How many statements before the focus they are taken. An edit further up then resumes not far before itself. */
const DISTANCES = [0, 8, 64, 256];
/** A snapshot's cost grows with the work so far, and less than this share of it is cheaper to repeat. */
const MIN_SHARE_BETWEEN = 1 / 32;

/** Statements of the entry script are given by their index. */
export interface Course {
  /** Where the next edit is expected. Without it, no checkpoint is taken. */
  readonly focus?: number;
  /** Is told before each statement, and of the end. It may throw. */
  reaches?(index: number): void;
  /** Gives a statement, of any script, whose facts are all that is wanted, if no statement after this one runs it. */
  lastToRun?(index: number): Expr | undefined;
}

export interface Outcome {
  readonly run: Run;
  /** The last statement that ran, if the run was cut short. */
  readonly stoppedAfter: number | undefined;
}

interface Checkpoint {
  readonly index: number;
  readonly work: number;
  readonly cx: Context;
  /** Outside the entry script. */
  readonly outer: Position;
  readonly snapshot: Snapshot;
}

export class ResumableRun {
  /** In the order of their statements. */
  private checkpoints: Checkpoint[] = [];
  private stoppedAfter: number | undefined;
  private rewindEnd: (() => void) | undefined;

  /** `onRemainder` is told before each step of the second phase. It may throw. */
  constructor(
    private readonly inputs: RunInputs,
    private readonly onRemainder?: () => void,
  ) {}

  /** Drops the checkpoints after that statement. Gives the statement from which it will go on, or -1 for the very start. */
  forgetAfter(index: number): number {
    this.checkpoints = this.checkpoints.filter((checkpoint) => checkpoint.index <= index);
    return this.checkpoints.at(-1)?.index ?? -1;
  }

  /** Undoes the second phase, so that the remainder of the latest outcome can serve another. */
  rewindRemainder(): void {
    this.rewindEnd?.();
  }

  /** Goes on from the last checkpoint, which changes the earlier outcomes. `entry` has the same statements up to there. */
  run(entry: Script, course: Course): Outcome {
    [this.stoppedAfter, this.rewindEnd] = [undefined, undefined];
    const checkpoint = this.checkpoints.at(-1);
    const cx = checkpoint?.cx ?? startRun(entry, this.inputs);
    const run = checkpoint ? this.resume(checkpoint, entry, course) : this.start(cx, course);
    this.watchRemainder(cx, run);
    return { run, stoppedAfter: this.stoppedAfter };
  }

  private watchRemainder(cx: Context, { remainder }: Run): void {
    if (!remainder) return;
    remainder.onRecording = () => {
      this.onRemainder?.();
      if (this.rewindEnd) return;
      const snapshot = new Snapshot(cx, [remainder], [cx.recorder]);
      this.rewindEnd = () => snapshot.restore(cx.entry);
    };
  }

  private start(cx: Context, course: Course): Run {
    const { entry, position } = cx;
    const statements = (): typeof NULL => (this.runStatements(cx, position, 0, course), NULL);
    return completeRun(cx, () =>
      runEntry(cx, entry, () => withinScript(cx, entry, position.process.global, statements)),
    );
  }

  private resume({ index, cx, outer, snapshot }: Checkpoint, entry: Script, course: Course): Run {
    snapshot.restore(entry);
    const [inner, { findings }] = [cx.position, cx.flow];
    cx.position = outer;
    return completeRun(cx, () => {
      for (const finding of findings) cx.flow.report(finding);
      at(cx, inner, () => this.runStatements(cx, outer, index, course));
      endEntry(cx);
    });
  }

  private runStatements(cx: Context, outer: Position, from: number, course: Course): void {
    const { body } = cx.entry;
    // Traces grow in closures, which a snapshot cannot see.
    const focus = cx.flow.tracer ? undefined : course.focus;
    for (let index = from; index < body.length; index++) {
      course.reaches?.(index);
      if (focus !== undefined && index > from && DISTANCES.includes(focus - index))
        this.takeCheckpoint(cx, outer, index);
      const before = cx.flow.store;
      runNewStatement(cx, body[index] as Expr, outer.process.global, true);
      const wanted = course.lastToRun?.(index);
      if (wanted && cx.recorder.nodes.has(wanted) && !leavesCode(cx, wanted, before)) {
        this.stoppedAfter = index;
        break;
      }
    }
    course.reaches?.(body.length);
  }

  /** Past the limit, the one goes whose neighbours are nearest. */
  private takeCheckpoint(cx: Context, outer: Position, index: number): void {
    const [{ checkpoints }, work] = [this, cx.budget.total];
    if (work - (checkpoints.at(-1)?.work ?? 0) < work * MIN_SHARE_BETWEEN) return;
    checkpoints.push({ index, work, cx, outer, snapshot: new Snapshot(cx) });
    if (checkpoints.length <= MAX_CHECKPOINTS) return;
    const gaps = checkpoints.slice(1).map(({ index }, i) => index - (checkpoints[i - 1]?.index ?? 0));
    checkpoints.splice(gaps.indexOf(Math.min(...gaps)), 1);
  }
}
