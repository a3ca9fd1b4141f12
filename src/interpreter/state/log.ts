/** What one attempt found and did. Whoever made the attempt keeps its log or drops it, so nothing is ever rolled back. */
import type { Finding } from '../facts.js';
import { afterPossibleWrite, cellOf, withCell } from './cells.js';
import type { Cell, Store, Variable } from './scope.js';

interface Write {
  readonly variable: Variable;
  /** `undefined` for a removal. */
  readonly cell: Cell | undefined;
}

/** For each variable, the join of what was written to it; `undefined` if it was only removed. */
export type Writes = Map<Variable, Cell | undefined>;

export const NO_FINDINGS: readonly Finding[] = [];

export class Log {
  private found?: Finding[];
  private written?: (Write | Log)[];
  private joined?: Writes;
  /** The lowest id of a scope that was written to. */
  oldestWrite = Infinity;
  /** The outcome depends on more than the variables that were read, for every call made after the scope of this id. */
  tiedTo = Infinity;
  /** The lowest identity of a table that was changed by reference. */
  oldestChangedTable = Infinity;
  /** It has a read or a jump whose outcome depends on when it happens. */
  dependsOnTiming = false;
  /** The lowest id of a scope in which a test has narrowed a variable. */
  oldestNarrowed = Infinity;

  /** Writes are listed for the scopes older than `boundary`. */
  constructor(readonly boundary: number) {}

  get findings(): readonly Finding[] {
    return this.found ?? NO_FINDINGS;
  }

  addFinding(finding: Finding): void {
    (this.found ??= []).push(finding);
  }

  addWrite(variable: Variable, cell: Cell | undefined): void {
    const { id } = variable.scope;
    if (id < this.oldestWrite) this.oldestWrite = id;
    if (id < this.boundary) (this.written ??= []).push({ variable, cell });
  }

  /** Takes in what an inner attempt did, without its findings. */
  addEffects(inner: Log): void {
    if (inner.oldestWrite < this.boundary) (this.written ??= []).push(inner);
    this.oldestWrite = Math.min(this.oldestWrite, inner.oldestWrite);
    this.tiedTo = Math.min(this.tiedTo, inner.tiedTo);
    this.oldestChangedTable = Math.min(this.oldestChangedTable, inner.oldestChangedTable);
    this.dependsOnTiming ||= inner.dependsOnTiming;
    this.oldestNarrowed = Math.min(this.oldestNarrowed, inner.oldestNarrowed);
  }

  /** Whether it neither changed nor is tied to anything older than the scope of this id. */
  staysWithin(scopeId: number): boolean {
    return this.oldestWrite >= scopeId && this.tiedTo >= scopeId;
  }

  /** Ask only once the attempt is over. */
  writes(): Writes {
    if (this.joined) return this.joined;
    const writes: Writes = new Map();
    const add = (variable: Variable, cell: Cell | undefined): void => {
      if (variable.scope.id >= this.boundary) return;
      writes.set(variable, writes.has(variable) ? afterPossibleWrite(writes.get(variable), cell) : cell);
    };
    for (const entry of this.written ?? []) {
      if (entry instanceof Log) for (const [variable, cell] of entry.writes()) add(variable, cell);
      else add(entry.variable, entry.cell);
    }
    this.written = undefined;
    return (this.joined = writes);
  }
}

/** The store after any part of those writes. */
export function afterSome(store: Store, writes: Writes): Store {
  let result = store;
  for (const [variable, cell] of writes) {
    result = withCell(result, variable, afterPossibleWrite(cellOf(store, variable), cell));
  }
  return result;
}

/** The variables on which a call or a sourced script depends: those that it reads before it has surely written them. */
export class ReadSet {
  readonly cells = new Map<Variable, Cell | undefined>();

  /** It starts at the moment `since`, and only scopes older than `boundary` count. */
  constructor(
    readonly boundary: number,
    readonly since: number,
  ) {}

  isOwn(cell: Cell | undefined): boolean {
    return cell !== undefined && !cell.partial && cell.since >= this.since;
  }

  add(variable: Variable, cell: Cell | undefined): void {
    if (variable.scope.id < this.boundary && !this.isOwn(cell)) this.cells.set(variable, cell);
  }
}
