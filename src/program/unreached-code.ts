/**
 * The second phase: code that no run got to. It must wait for all runs, or one that only defines a helper would give its
 * parameters `unknown`, and that would win the join against the run that calls it.
 */
import type { Expr, FunctionExpr, Script } from '../flowr/syntax.js';
import type { Remainder } from '../interpreter/remainder.js';
import type { Run } from '../interpreter/run.js';
import type { RunFacts } from '../interpreter/state/recorder.js';
import type { ModelTable } from '../models/table.js';
import { CallOrder, type Waiting } from './call-order.js';
import type { ProgramFacts } from './facts.js';

export class UnreachedCode {
  private readonly entered = new Set<FunctionExpr>();
  /** Each with the scripts of its run. */
  private readonly remainders = new Map<Remainder, ReadonlySet<Script>>();
  private readonly order: CallOrder;

  constructor(
    private readonly facts: Pick<ProgramFacts, 'hasEvaluated'>,
    models: ModelTable,
    private readonly commit: (facts: RunFacts) => void,
  ) {
    this.order = new CallOrder(models);
  }

  add({ entered, remainder, facts }: Pick<Run, 'entered' | 'remainder' | 'facts'>): void {
    for (const fn of entered) this.entered.add(fn);
    if (remainder) this.remainders.set(remainder, facts.scripts);
  }

  async analyse(): Promise<void> {
    await this.analyseFunctions([...this.remainders.keys()], false);
    const tried = new Set<Expr>();
    const isOpen = (first: Expr): boolean => !tried.has(first) && !this.facts.hasEvaluated(first);
    for (const remainder of this.remainders.keys()) {
      // Dead code has dead code, and functions, of its own.
      for (
        let open = [...remainder.deadCode].filter(isOpen);
        open.length > 0;
        open = [...remainder.deadCode].filter(isOpen)
      ) {
        for (const first of open) tried.add(first);
        this.record(remainder, true, () => open.forEach((first) => remainder.analyseDeadCode(first)));
        await this.analyseFunctions([remainder], true);
      }
    }
  }

  private record(remainder: Remainder, inDeadCode: boolean, work: () => void): void {
    this.commit(remainder.recording(inDeadCode, work));
    for (const fn of remainder.entered) this.entered.add(fn);
  }

  /** Callers go first, so that what they call gets their arguments instead of unknown ones. */
  private async analyseFunctions(remainders: readonly Remainder[], inDeadCode: boolean): Promise<void> {
    const waitingIn = (remainder: Remainder): Waiting => ({
      functions: [...remainder.uncalled].filter((fn) => !this.entered.has(fn)),
      scripts: this.remainders.get(remainder) ?? new Set(),
    });
    for (
      let waiting = remainders.map(waitingIn);
      waiting.some(({ functions }) => functions.length > 0);
      waiting = remainders.map(waitingIn)
    ) {
      const callees = await this.order.calleesAmong(waiting);
      for (const remainder of remainders) {
        const next = waitingIn(remainder).functions.filter((fn) => !callees.has(fn));
        if (next.length > 0)
          this.record(remainder, inDeadCode, () => next.forEach((fn) => remainder.analyseFunction(fn)));
      }
    }
  }
}
