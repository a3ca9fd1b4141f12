/** The interpreter's mutable state, and the few operations that touch the store directly. */
import { type Constant, NULL, type Shape } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Loop, Script } from '../flowr/syntax.js';
import type { ModelTable } from '../models/table.js';
import type { Workspace } from '../project/workspace.js';
import { Budget } from './budget.js';
import { NO_ORIGINS } from './cells.js';
import type { CallContext, Finding } from './facts.js';
import { Leftovers } from './leftovers.js';
import type { ModelCall } from './model-call.js';
import { PrivateFlow } from './private-flow.js';
import type { Recorder } from './recorder.js';
import type { RecursionHead } from './recursion.js';
import { type Closure, type Numbering, Scope, type Variable } from './scope.js';
import { type Cell, cellOf, EMPTY_STORE, type Store, withCell } from './store.js';
import { Summaries } from './summaries.js';

/** One R process. */
export interface Process {
  readonly global: Scope;
  /** What `attach()` put on the search path: the global scope's parent. */
  readonly searchPath: Scope;
  /** The latest first. */
  packages: readonly string[];
  directory: string;
  /** A seed has been set, or may have been, or the lack of one has been noted. */
  seedSettled?: boolean;
  /** The scripts that are running, the outermost first. */
  readonly scripts: Script[];
  /** Environments that exist as values, and so can be written to through an alias that was lost. */
  readonly explicitScopes: Set<Scope>;
  /** Closures that went into containers or out of functions, and so may be what an unknown value calls. */
  readonly looseClosures: Map<FunctionExpr, Closure>;
  /** The state before each `attach()` that is still in force. */
  readonly beforeAttach: { readonly name?: string; readonly store: Store }[];
  /** What the variables held when it ended. */
  finalStore?: Store;
}

/** A function call under way. */
export interface Activation {
  readonly scope: Scope;
  readonly closure: Closure;
  readonly site: Expr;
  /** The cells of older scopes as they were first read: the conditions under which its result can be reused. */
  readonly reads: Map<Variable, Cell | undefined>;
}

/** Below every scope's id: the effect reaches beyond the store. */
const OUTSIDE = -1;

export class Machine implements Numbering {
  nextScopeId = 0;
  nextSlot = 0;
  nextIdentity = 1;

  store: Store = EMPTY_STORE;
  /** False once the current path has ended; `store` is then stale. */
  alive = true;
  context: CallContext = {};
  process!: Process;
  readonly stack: Activation[] = [];
  /** Its variables are the paths of the files that the run has written. */
  readonly disk: Scope;
  readonly writtenPaths = new Set<string>();
  /** The contents of written files that the current entry point has read. */
  readonly contentsRead = new Set<Cell>();
  /** How the written paths start that are not known in full; empty where even their folder is open. */
  readonly computedPaths = new Set<string>();

  /** The lowest scope id written since a caller last reset this: tells whether some code had effects. */
  oldestWrite = Infinity;
  /** Counts reads and jumps whose outcome depends on when they happen. */
  timingEvents = 0;
  /** Counts changes to what lies outside the store: packages, the working directory, S3 methods. */
  worldVersion = 0;
  /** The writes to scopes older than `guardBoundary`, from which the state after an error is worked out. */
  readonly writeLog: { readonly variable: Variable; readonly cell: Cell | undefined }[] = [];
  guardBoundary = 0;

  readonly findings: Finding[] = [];
  readonly privacy: PrivateFlow;
  readonly budget = new Budget();
  readonly summaries = new Summaries();
  readonly leftovers = new Leftovers();
  readonly recursions = new Map<FunctionExpr, RecursionHead>();
  /** Within one nest of loops: the cells that each loop's turns changed when it was last solved. */
  readonly loopGrowth = new Map<Loop, readonly Cell[]>();
  fixpointDepth = 0;
  /** Equal literals share their shape. */
  readonly literals = new Map<Constant, Shape>();
  /** Values computed ahead of their use, for long chains and magrittr's dot. */
  readonly ready = new Map<Expr, Shape>();
  /** Arguments whose early evaluation had to be taken back. */
  readonly lazyArguments = new Set<Expr>();
  /** The latest finished call of a row, from which a condition learns what was tested. */
  lastCall?: ModelCall;

  /** The targets of `<<-` in all scripts so far. */
  readonly outerTargets = new Set<string>();
  /** Names with a dot that have been bound to functions: the possible S3 methods. */
  readonly methodNames = new Set<string>();
  /** The variables that have held each table. */
  readonly holders = new Map<number, Set<Variable>>();
  readonly packages = { attached: new Set<string>(), complete: true };

  constructor(
    readonly workspace: Workspace,
    readonly models: ModelTable,
    readonly recorder: Recorder,
    readonly maxCallDepth: number,
  ) {
    this.privacy = new PrivateFlow(workspace.privateValues, this.findings);
    this.disk = this.newScope(undefined);
  }

  /** The store of the current path, if it goes on. */
  get path(): Store | undefined {
    return this.alive ? this.store : undefined;
  }

  set path(store: Store | undefined) {
    this.alive = store !== undefined;
    if (store) this.store = store;
  }

  newScope(parent: Scope | undefined): Scope {
    const scope = new Scope(this, parent);
    this.refine({ variable: scope.marker, shape: NULL, origins: NO_ORIGINS });
    return scope;
  }

  exists(scope: Scope): boolean {
    return cellOf(this.store, scope.marker) !== undefined;
  }

  drop(scope: Scope): void {
    for (const variable of scope.variables.values()) this.store = withCell(this.store, variable, undefined);
  }

  read(scope: Scope, name: string): Cell | undefined {
    const activation = this.stack[this.stack.length - 1];
    const outer = activation !== undefined && scope.id < activation.scope.id;
    const variable = outer ? scope.variable(name) : scope.variables.get(name);
    if (!variable) return undefined;
    const cell = cellOf(this.store, variable);
    if (outer && !activation.reads.has(variable)) activation.reads.set(variable, cell);
    return cell;
  }

  /** What a finished call read, its caller has read. */
  inheritReads(reads: Activation['reads']): void {
    const caller = this.stack.at(-1);
    if (!caller) return;
    for (const [variable, cell] of reads) {
      if (variable.scope.id < caller.scope.id && !caller.reads.has(variable)) caller.reads.set(variable, cell);
    }
  }

  /** An effect of the program. `undefined` unbinds the variable. */
  write(variable: Variable, cell: Cell | undefined): void {
    if (!this.alive) return;
    this.store = withCell(this.store, variable, cell);
    this.oldestWrite = Math.min(this.oldestWrite, variable.scope.id);
    if (variable.scope.id < this.guardBoundary) this.writeLog.push({ variable, cell });
  }

  /** A gain in knowledge about a value that has not changed. */
  refine(cell: Cell): void {
    this.store = withCell(this.store, cell.variable, cell);
  }

  /** Keeps every call under way from being summarised. */
  dependsOnCaller(): void {
    this.oldestWrite = OUTSIDE;
  }

  changeWorld(): void {
    this.worldVersion++;
    this.dependsOnCaller();
  }

  /** Runs `body` and gives the lowest id of the scopes that it wrote to. */
  watchWrites(body: () => void): number {
    const before = this.oldestWrite;
    this.oldestWrite = Infinity;
    try {
      body();
      return this.oldestWrite;
    } finally {
      this.oldestWrite = Math.min(before, this.oldestWrite);
    }
  }
}
