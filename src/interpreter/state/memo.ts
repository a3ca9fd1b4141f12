/** What a run remembers to save work, and the answers in progress of the recursions that it is solving. */
import type { Constant, Shape } from '../../../lattice/index.js';
import type { Expr, FunctionExpr, Script } from '../../flowr/syntax.js';
import type { LibraryFunction } from '../../models/model.js';
import type { CallContext, Finding } from '../facts.js';
import type { Ascend } from './cells.js';
import type { Writes } from './log.js';
import type { Argument, Cell, Closure, Dispatch, Scope, Setting, Site, Store, Variable } from './scope.js';
import type { Stretch } from './visits.js';
import type { Alternatives, Making, Trace } from '../trace.js';

/** A call of a function of the source. */
export interface ClosureCall {
  readonly closure: Closure;
  readonly args: readonly Argument[];
  readonly site: Site;
  readonly context: CallContext;
  readonly dispatch?: Dispatch;
}

/** What a summary did to one variable. */
export interface SummaryWrite {
  readonly variable: Variable;
  readonly before: Cell | undefined;
  readonly after: Cell | undefined;
  /** The join of all that was written on the way. */
  readonly written: Cell | undefined;
  /** `after` does not depend on `before`. */
  readonly sure: boolean;
}

/** What a call or a sourced script does, wherever its arguments, the session and the variables that it reads are these. */
export interface Summary {
  readonly key: string;
  readonly values: readonly Shape[];
  readonly session: Setting;
  readonly version: number;
  readonly reads: readonly (readonly [Variable, Cell | undefined])[];
  readonly writes: readonly SummaryWrite[];
  readonly result: Shape;
  readonly findings: readonly Finding[];
  readonly context: CallContext;
  /** What it would cost without any summary, as far as that is needed to tell a costly one. */
  readonly work: number;
  readonly stretch: Stretch | undefined;
  /** The trace of the result, and the results made on the way. */
  readonly traced?: { readonly result: Trace; readonly makings: readonly Making[] };
}

/** The value of a statement without effects, for as long as the variables that it read stay the same. */
export interface KnownValue {
  readonly scope: Scope;
  readonly session: Setting;
  readonly version: number;
  readonly reads: ReadonlyMap<Variable, Cell | undefined>;
  readonly result: Shape;
  readonly work: number;
  readonly stretch: Stretch | undefined;
}

/** One call that stands for all deeper ones of a function or script. */
export interface RecursionHead {
  /** Where the function was made, or where the script runs. */
  readonly scope: Scope;
  readonly run: (args: readonly Argument[]) => Shape;
  readonly group: RecursionGroup;
  /** By the layout of the arguments, since a formal may be given in one call and missing in another. */
  readonly calls: Map<string, readonly Argument[]>;
  result: Shape;
}

/** The recursions that are solved together. */
export interface RecursionGroup {
  /** Older than every scope that they make. */
  readonly boundary: Scope;
  readonly heads: Map<FunctionExpr | Script, RecursionHead>;
  readonly writes: Writes;
  ascend: Ascend;
  /** One trace for all that their calls are given, give and write. */
  readonly pool: Alternatives;
  grew: boolean;
}

/** What code mentions, which bounds what it can do. */
export interface Words {
  readonly names: Set<string>;
  readonly rows: Set<LibraryFunction>;
  /** It sources a script whose path it computes. */
  computesSource: boolean;
}

export class Memo {
  readonly summaries = new Map<FunctionExpr | Script, Summary[]>();
  readonly costs = new Map<FunctionExpr, { work: number; calls: number }>();
  /** For a costly function, the join of its arguments so far, by their layout. */
  readonly joinedArguments = new Map<string, readonly Shape[]>();
  readonly recursions = new Map<FunctionExpr | Script, RecursionHead>();
  recursionGroup: RecursionGroup | undefined;
  /** The functions that have been seen on a cycle of calls. */
  readonly onCycle = new Set<FunctionExpr>();
  /** Within one nest of loops: the cells that each loop's turns changed when it was last solved. */
  readonly loopGrowth = new Map<Expr, readonly Cell[]>();
  /** Within one top-level statement: the latest values of the statements in its loops. */
  readonly invariants = new Map<Expr, { values: readonly KnownValue[]; misses: number }>();
  /** Within one top-level statement: the functions that code past a bound can reach. */
  unfollowed: (Words & { readonly functions: Set<FunctionExpr> }) | undefined;
  /** The store after the latest step of each kind that concerned all variables of a scope. */
  readonly sweeps = new Map<string, Store>();
  sweptVariables = 0;
  /** Equal literals share their shape. */
  readonly literals = new Map<Constant, Shape>();
  /** Values computed ahead of their use, for long chains and magrittr's dot. */
  readonly ready = new Map<Expr, Shape>();
  /** The promises that are being evaluated. */
  readonly forcing = new Set<Argument>();
  /** Arguments that turned out not to be fit for early evaluation. */
  readonly lazyArguments = new Set<Expr>();

  endStatement(): void {
    this.invariants.clear();
    this.unfollowed = undefined;
  }
}
