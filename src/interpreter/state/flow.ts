/** The path that is being followed: its state, which is a value, and the log of the attempt under way. */
import { NULL, type Shape } from '../../../lattice/index.js';
import type { Finding } from '../facts.js';
import { afterPossibleWrite, cellOf, NO_ORIGINS, withCell } from './cells.js';
import { Log, ReadSet } from './log.js';
import { type Cell, type Numbering, Scope, type Store, type Variable } from './scope.js';
import { EMPTY_STORE } from './trie.js';
import type { Tracer } from './tracer.js';
import type { Trace } from '../trace.js';

export interface Attempt<T> {
  readonly value: T;
  readonly log: Log;
}

export interface Stop extends Pick<Finding, 'node' | 'context'> {
  /** Of an assertion: the condition that does not hold. */
  readonly asserted?: Finding['node'];
}

/** Below every scope's id. */
const OUTSIDE = -1;

export class Flow implements Numbering {
  nextScopeId = 0;
  nextSlot = 0;
  nextIdentity = 1;
  store: Store = EMPTY_STORE;
  /** False once the current path has ended; `store` is then stale. */
  alive = true;
  /** The `stop()` that has ended the current path, for as long as no other path is known to lead past it. */
  stoppedBy: Stop | undefined = undefined;
  /** Rises whenever a read set starts, which can so tell its own writes from older ones. */
  moment = 0;
  tracer: Tracer | undefined = undefined;
  private log = new Log(0);
  private reads?: ReadSet;

  /** The store of the current path, if it goes on. */
  get path(): Store | undefined {
    return this.alive ? this.store : undefined;
  }

  set path(store: Store | undefined) {
    this.alive = store !== undefined;
    if (!store) return;
    this.store = store;
    this.stoppedBy = undefined;
  }

  newScope(parent: Scope | undefined): Scope {
    const scope = new Scope(this, parent);
    this.refine(this.cell(scope.marker, NULL));
    return scope;
  }

  exists(scope: Scope): boolean {
    return cellOf(this.store, scope.marker) !== undefined;
  }

  drop(scope: Scope): void {
    for (const variable of scope.variables.values()) this.store = withCell(this.store, variable, undefined);
  }

  /** A cell that is written now. */
  cell(variable: Variable, shape: Shape, origins = NO_ORIGINS, trace?: Trace): Cell {
    const since = this.moment;
    return {
      variable,
      shape,
      origins,
      since,
      partial: false,
      promise: undefined,
      missing: false,
      setting: undefined,
      trace,
    };
  }

  read(scope: Scope, name: string): Cell | undefined {
    const { reads } = this;
    // That a variable is not there is a dependency too, and needs a variable to note it by.
    const variable = reads && scope.id < reads.boundary ? scope.variable(name) : scope.variables.get(name);
    if (!variable) return undefined;
    const cell = cellOf(this.store, variable);
    reads?.add(variable, cell);
    if (cell && this.tracer?.agent?.readsState) this.tracer.give(this.tracer.read(cell));
    return cell;
  }

  /** For a read that is replayed. */
  noteRead(variable: Variable): void {
    this.reads?.add(variable, cellOf(this.store, variable));
  }

  /** An effect of the program. `undefined` unbinds the variable. */
  write(variable: Variable, written: Cell | undefined): void {
    if (!this.alive) return;
    const cell = this.traced(written);
    this.store = withCell(this.store, variable, cell);
    this.log.addWrite(variable, cell);
  }

  /** An effect that may or may not happen. */
  writeWeakly(variable: Variable, written: Cell | undefined): void {
    if (!this.alive) return;
    const cell = this.traced(written);
    this.store = withCell(this.store, variable, afterPossibleWrite(cellOf(this.store, variable), cell));
    this.log.addWrite(variable, cell);
  }

  private traced(cell: Cell | undefined): Cell | undefined {
    return cell && this.tracer ? this.tracer.completed(cell, cellOf(this.store, cell.variable)) : cell;
  }

  /** A gain in knowledge about a value that has not changed. */
  refine(cell: Cell): void {
    this.store = withCell(this.store, cell.variable, cell);
  }

  report(finding: Finding): void {
    this.log.addFinding(finding);
  }

  /** Those of the attempt under way. */
  get findings(): readonly Finding[] {
    return this.log.findings;
  }

  /** Keeps the calls under way from being summarised: all of them, or those made after that scope. */
  dependsOnCaller(scope?: Scope): void {
    this.log.tiedTo = Math.min(this.log.tiedTo, scope?.id ?? OUTSIDE);
  }

  dependsOnTiming(): void {
    this.log.dependsOnTiming = true;
  }

  /** What a test has taught about a variable. */
  narrow(cell: Cell): void {
    this.refine(cell);
    this.log.oldestNarrowed = Math.min(this.log.oldestNarrowed, cell.variable.scope.id);
  }

  changesTable(identity: number): void {
    this.log.oldestChangedTable = Math.min(this.log.oldestChangedTable, identity);
  }

  /** Runs `body` with a log of its own, which lists the writes to the scopes older than `boundary`. */
  attempt<T>(body: () => T, boundary = this.log.boundary): Attempt<T> {
    const outer = this.log;
    const log = (this.log = new Log(boundary));
    try {
      return { value: body(), log };
    } finally {
      this.log = outer;
    }
  }

  /** The attempt has happened, and these of its findings hold. */
  keep(log: Log, findings = log.findings): void {
    this.log.addEffects(log);
    for (const finding of findings) this.log.addFinding(finding);
  }

  /** Runs `body`, and gives the variables of older scopes that it depends on. */
  watchReads<T>(body: () => T): { value: T; reads: ReadSet } {
    const outer = this.reads;
    const reads = (this.reads = new ReadSet(this.nextScopeId, ++this.moment));
    try {
      return { value: body(), reads };
    } finally {
      this.reads = outer;
      if (outer) for (const [variable, cell] of reads.cells) outer.add(variable, cell);
    }
  }

  /** Runs `body`, on whose reads no summary rests. */
  unwatched<T>(body: () => T): T {
    const outer = this.reads;
    this.reads = undefined;
    try {
      return body();
    } finally {
      this.reads = outer;
    }
  }
}
