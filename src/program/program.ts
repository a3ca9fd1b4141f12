/** Many runs as one program: each gets what those before it have left, and their facts are joined. */
import { constants, TRACED_WORK } from '../../lattice/index.js';
import type { Script } from '../flowr/syntax.js';
import type { Facts, LeftNames } from '../interpreter/facts.js';
import type { RunInputs } from '../interpreter/inputs.js';
import { type Run, run } from '../interpreter/run.js';
import type { RunFacts } from '../interpreter/state/recorder.js';
import { HeapShortage } from '../project/memory.js';
import type { Problem } from '../project/workspace.js';
import { ProgramFacts } from './facts.js';
import { ProjectLegacy } from './legacy.js';
import type { Plan, PlannedRun } from './run-order.js';
import { ProgramStates } from './states.js';
import { addUnfollowedEdges } from './unfollowed-edges.js';
import { UnreachedCode } from './unreached-code.js';
import type { Making } from '../interpreter/trace.js';

export const startOf = (launch: PlannedRun['launch']): RunInputs['launch'] =>
  launch && { ...launch, args: launch.args && constants(launch.args, 'string') };

export class Program {
  readonly states = new ProgramStates();
  readonly makings: Making[] = [];
  private readonly facts = new ProgramFacts();
  private readonly legacy = new ProjectLegacy();
  private readonly leftNames: LeftNames[] = [];
  /** By path, since `source(encoding =)` may have read a file anew. */
  private readonly paths = new Set<string>();
  private readonly unreached: UnreachedCode;
  private isPastTracing = false;

  constructor(
    private readonly inputs: Omit<RunInputs, 'earlier'>,
    private readonly report: (problem: Problem) => void,
    /** The entries that start after so much work are not traced. */
    private readonly tracedWork: number = TRACED_WORK.usual,
  ) {
    this.unreached = new UnreachedCode(this.facts, inputs.models, (facts) => this.commit(facts));
  }

  /** Whether the script has run, as an entry point or through `source()` or `Rscript`. */
  hasRun(script: Script): boolean {
    return this.paths.has(script.path);
  }

  runEntry({ script, launch }: PlannedRun, stages: Plan['stages']): void {
    const finished = run(script, {
      ...this.inputs,
      traces: this.traces(script),
      position: this.facts.runs.length,
      earlier: this.legacy,
      launch: startOf(launch),
      stagesOf: (statement) => stages.get(statement)?.filter((stage) => !this.hasRun(stage.script)) ?? [],
    });
    this.add(script, finished);
    this.legacy.add(finished);
  }

  private traces({ path }: Script): boolean {
    if (!this.inputs.traces || this.isPastTracing) return false;
    this.isPastTracing = this.facts.work >= this.tracedWork;
    const message = 'the project is too large to trace columns from this script on; analyse its parts one at a time';
    if (this.isPastTracing) this.report({ file: path, severity: 'warning', message });
    return !this.isPastTracing;
  }

  /** Takes in the facts of a run. */
  add(script: Script, finished: Run): void {
    this.commit(finished.facts);
    const { scripts, findings } = finished.facts;
    this.facts.runs.push({ entry: script, scripts, findings, functions: finished.entered });
    for (const making of finished.makings) this.makings.push(making);
    this.states.add(finished);
    this.leftNames.push(finished.names);
    this.unreached.add(finished);
  }

  /** For a run whose facts are left out: the functions that it has called need no analysis of their own. */
  addCallsOf({ entered, facts }: Run): void {
    this.unreached.add({ entered, facts });
  }

  async finish(wantsEdges: boolean): Promise<Facts> {
    try {
      await this.unreached.analyse();
    } catch (error) {
      const [script] = this.facts.scripts;
      if (!(error instanceof HeapShortage) || !script) throw error;
      this.report({ file: script.path, severity: 'error', message: `code that no script reaches is ${error.message}` });
    }
    const { facts, inputs } = this;
    const finish = (): Facts => facts.finish(this.leftNames, new Set(inputs.globals?.keys()));
    if (wantsEdges && facts.unfollowed.size > 0)
      await addUnfollowedEdges(finish(), facts.unfollowed, inputs.models, facts);
    return finish();
  }

  private commit(facts: RunFacts): void {
    this.facts.add(facts);
    for (const { path } of facts.scripts) this.paths.add(path);
    for (const problem of facts.problems.values()) this.report(problem);
  }
}
