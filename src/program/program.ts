/** Many runs as one program: each gets what those before it have left, and their facts are joined. */
import type { Script } from '../flowr/syntax.js';
import type { Facts, LeftNames } from '../interpreter/facts.js';
import type { RunInputs } from '../interpreter/inputs.js';
import { run } from '../interpreter/run.js';
import type { RunFacts } from '../interpreter/state/recorder.js';
import { HeapShortage } from '../project/memory.js';
import type { Problem } from '../project/workspace.js';
import { ProgramFacts } from './facts.js';
import { ProjectLegacy } from './legacy.js';
import { ProgramStates } from './states.js';
import { UnreachedCode } from './unreached-code.js';

export class Program {
  readonly states = new ProgramStates();
  private readonly facts = new ProgramFacts();
  private readonly legacy = new ProjectLegacy();
  private readonly leftNames: LeftNames[] = [];
  private readonly unreached = new UnreachedCode(this.facts, (facts) => this.commit(facts));

  constructor(
    private readonly inputs: Omit<RunInputs, 'earlier'>,
    private readonly report: (problem: Problem) => void,
  ) {}

  /** Whether the script has run, as an entry point or through `source()` or `Rscript`. */
  hasRun(script: Script): boolean {
    return this.facts.scripts.has(script);
  }

  runEntry(script: Script): void {
    const finished = run(script, { ...this.inputs, earlier: this.legacy });
    this.commit(finished.facts);
    this.legacy.add(finished);
    this.states.add(finished);
    this.leftNames.push(finished.names);
    this.unreached.add(finished);
  }

  finish(): Facts {
    try {
      this.unreached.analyse();
    } catch (error) {
      const [script] = this.facts.scripts;
      if (!(error instanceof HeapShortage) || !script) throw error;
      this.report({ file: script.path, severity: 'error', message: `code that no script reaches is ${error.message}` });
    }
    return this.facts.finish(this.leftNames, new Set(this.inputs.globals?.keys()));
  }

  private commit(facts: RunFacts): void {
    this.facts.add(facts);
    for (const problem of facts.problems.values()) this.report(problem);
  }
}
