/**
 * The second phase: code that no run got to. It must wait for all runs, or one that only defines a helper would give its
 * parameters `unknown`, and that would win the join against the run that calls it.
 */
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import { nameOrString } from '../flowr/walk.js';
import type { Remainder } from '../interpreter/remainder.js';
import type { Run } from '../interpreter/run.js';
import type { RunFacts } from '../interpreter/state/recorder.js';
import { namesIn } from '../interpreter/state/syntax-facts.js';
import type { ProgramFacts } from './facts.js';

const boundName = ({ parent }: FunctionExpr): string | undefined =>
  parent?.kind === 'assign' ? nameOrString(parent.target) : undefined;

/** Those of one run's functions that another of them names. */
function mentioned(functions: readonly FunctionExpr[]): FunctionExpr[] {
  const names = new Set(functions.flatMap((fn) => [...namesIn(fn.body)].filter((name) => name !== boundName(fn))));
  return functions.filter((fn) => names.has(boundName(fn) ?? ''));
}

export class UnreachedCode {
  private readonly entered = new Set<FunctionExpr>();
  private readonly remainders: Remainder[] = [];

  constructor(
    private readonly facts: Pick<ProgramFacts, 'hasEvaluated'>,
    private readonly commit: (facts: RunFacts) => void,
  ) {}

  add({ entered, remainder }: Run): void {
    for (const fn of entered) this.entered.add(fn);
    if (remainder) this.remainders.push(remainder);
  }

  analyse(): void {
    this.analyseFunctions(this.remainders, false);
    const tried = new Set<Expr>();
    const isOpen = (first: Expr): boolean => !tried.has(first) && !this.facts.hasEvaluated(first);
    for (const remainder of this.remainders) {
      // Dead code has dead code, and functions, of its own.
      for (
        let open = [...remainder.deadCode].filter(isOpen);
        open.length > 0;
        open = [...remainder.deadCode].filter(isOpen)
      ) {
        for (const first of open) tried.add(first);
        this.record(remainder, true, () => open.forEach((first) => remainder.analyseDeadCode(first)));
        this.analyseFunctions([remainder], true);
      }
    }
  }

  private record(remainder: Remainder, inDeadCode: boolean, work: () => void): void {
    this.commit(remainder.recording(inDeadCode, work));
    for (const fn of remainder.entered) this.entered.add(fn);
  }

  /** Callers go first, so that what they call gets their arguments instead of unknown ones. */
  private analyseFunctions(remainders: readonly Remainder[], inDeadCode: boolean): void {
    const waitingIn = (remainder: Remainder): FunctionExpr[] =>
      [...remainder.uncalled].filter((fn) => !this.entered.has(fn));
    for (
      let waiting = remainders.map(waitingIn);
      waiting.some((own) => own.length > 0);
      waiting = remainders.map(waitingIn)
    ) {
      const callees = new Set(waiting.flatMap(mentioned));
      const inCycles = waiting.flat().every((fn) => callees.has(fn));
      for (const remainder of remainders) {
        const next = waitingIn(remainder).filter((fn) => inCycles || !callees.has(fn));
        if (next.length > 0)
          this.record(remainder, inDeadCode, () => next.forEach((fn) => remainder.analyseFunction(fn)));
      }
    }
  }
}
