import type { FunctionExpr } from '../../flowr/syntax.js';
import type { ProcessStart } from '../../models/call.js';
import type { Closure, Scope, Store, Variable } from './scope.js';

/** One R process. Its sets only grow, and hold what has been seen on any path. */
export interface Process {
  readonly start: ProcessStart;
  readonly global: Scope;
  /** What `attach()` put on the search path: the global scope's parent. */
  readonly searchPath: Scope;
  /** Its cell holds the `Session`. */
  readonly session: Variable;
  /** Environments that exist as values, and so can be written to through an alias that was lost. */
  readonly explicitScopes: Set<Scope>;
  /** Closures that went into containers or out of functions, and so may be what an unknown value calls. */
  readonly looseClosures: Map<FunctionExpr, Closure>;
  /** A seed has been set, or may have been, or the lack of one has been noted. */
  seedSettled: boolean;
  /** What the variables held when it ended. */
  finalStore?: Store;
  /** The names that the project's own package has put on the search path. */
  readonly attachedNames: Set<string>;
  /** What keeps the code that is to run when the script has ended, by its class. */
  readonly agendas: Map<unknown, unknown>;
}

export function agendaOf<T>({ agendas }: Process, Agenda: new () => T): T {
  if (!agendas.has(Agenda)) agendas.set(Agenda, new Agenda());
  return agendas.get(Agenda) as T;
}
