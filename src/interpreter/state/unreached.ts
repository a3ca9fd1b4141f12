/** The code that a run has seen and not followed, each piece with the state to analyse it in later. */
import type { Expr, FunctionExpr, Name, Script } from '../../flowr/syntax.js';
import type { Process } from './process.js';
import type { Closure, Scope, Store } from './scope.js';

interface Place {
  readonly process: Process;
  readonly scope: Scope;
}

export interface WaitingFunction {
  readonly closure: Closure;
  readonly process: Process;
  /** The state in which its defining frame ended; for a top-level function, the process's last one serves. */
  store?: Store;
}

export interface DeadCode extends Place {
  readonly body: readonly Expr[];
  readonly store: Store;
  readonly loopVariable?: Name;
}

export interface UnfollowedScript extends Place {
  readonly script: Script;
  readonly store: Store;
}

export class Unreached {
  /** Defined, and so far not called. */
  readonly uncalled = new Map<FunctionExpr, WaitingFunction>();
  /** Something calls them with arguments that are not known. */
  readonly escaped = new Map<FunctionExpr, WaitingFunction>();
  readonly scripts = new Map<Script, UnfollowedScript>();
  readonly dead = new Map<Expr, DeadCode>();
  readonly entered = new Set<FunctionExpr>();

  defined(closure: Closure, process: Process): void {
    const { fn } = closure;
    if (!this.entered.has(fn) && !this.uncalled.has(fn)) this.uncalled.set(fn, { closure, process });
  }

  leavesFrame(closure: Closure, store: Store): void {
    for (const waiting of [this.uncalled.get(closure.fn), this.escaped.get(closure.fn)]) {
      if (waiting?.closure.scope === closure.scope) waiting.store = store;
    }
  }

  called(fn: FunctionExpr): void {
    this.entered.add(fn);
    this.uncalled.delete(fn);
  }
}
