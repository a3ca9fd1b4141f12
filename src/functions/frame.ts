/** One pass over a function's body: the current state, and all that is recorded in its summary. */
import { MAX_COPIES } from '../../lattice/index.js';
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import type { Bindings } from './bindings.js';
import {
  ALL_FORMALS,
  formalAt,
  type FormalSet,
  hasFormal,
  joinStates,
  joinValues,
  NO_FORMALS,
  OTHER,
  type State,
  traced,
  type Value,
} from './flow.js';
import { ArgProp } from './properties.js';
import { isInherited, type Summary, type Trait } from './summary.js';
import type { Target, Targets } from './targets.js';

/** What all frames of one analysis share. */
export interface Program {
  readonly bindings: Bindings;
  readonly targets: Targets;
  readonly maxSteps: number;
  summaryOf(target: Target): Summary;
  isFormula(node: Expr): boolean;
}

/** Where control has left the code, by the way that it left. */
export interface Exits {
  returned?: State;
  result?: Value;
  stopped?: State;
  /** After a call that may have signalled a condition. Kept only where a handler waits for it. */
  signalled?: State;
  broke?: State;
  continued?: State;
}

type Way = Exclude<keyof Exits, 'result'>;

export abstract class Frame {
  /** Absent in code that no run reaches. */
  state: State | undefined;
  exits: Exits = {};
  /** A handler is waiting for conditions. */
  guarded = false;
  /** Inside `local()` or a data mask, where `<<-` writes to this frame. */
  nested = false;
  /** Where each loop or call settled last time; starting there keeps nested ones from taking exponential time. */
  readonly settled = new Map<Expr, State | undefined>();
  private readonly positions: ReadonlyMap<string, number>;
  private readonly inputs = new Map<string, FormalSet>();
  /** Names that a closure may write at any time. */
  private readonly volatile = new Set<string>();
  /** Names that are surely local from here on, so that they hide the enclosing function's. */
  private readonly shadowed = new Set<string>();
  private exposed = false;
  private readonly defaultsTried = new Map<number, State | 'running'>();

  constructor(
    readonly program: Program,
    readonly fn: FunctionExpr,
    readonly summary: Summary,
  ) {
    this.positions = new Map(summary.names.map((name, index) => [name, index]));
    const holders = new Map<string, Value>();
    for (const [name, index] of this.positions) {
      holders.set(name, { ...OTHER, formals: new Map([[index, 0]]), closed: true });
      this.inputs.set(name, formalAt(index));
    }
    this.state = { forced: NO_FORMALS, secured: ALL_FORMALS, holders };
  }

  /** The value, or `undefined` if the evaluation never completes. */
  abstract evaluate(node: Expr): Value | undefined;

  /** The value, unless no run gets here. */
  ifReached(value: Value | undefined): Value | undefined {
    return this.state && value;
  }

  /** Runs code that may or may not run. */
  maybe(code: () => Value | undefined): Value | undefined {
    const before = this.state;
    const value = code();
    this.state = joinStates(before, this.state);
    return value;
  }

  /** Runs each of several ways from the current state. */
  oneOf(ways: readonly (() => Value | undefined)[]): Value | undefined {
    const before = this.state;
    let after: State | undefined;
    let result: Value | undefined;
    for (const way of ways) {
      this.state = before;
      const value = way();
      if (this.state) [after, result] = [joinStates(after, this.state), joinValues(result, value)];
    }
    this.state = after;
    return result;
  }

  /** Runs code in an environment below this frame: it keeps its assignments, and `return` ends only that code. */
  inChildScope(code: () => Value | undefined): Value | undefined {
    const { state: before, nested } = this;
    const { returned, result } = this.exits;
    this.exits = { ...this.exits, returned: undefined, result: undefined };
    this.nested = true;
    const value = joinValues(code(), this.exits.result);
    const after = joinStates(this.state, this.exits.returned);
    this.exits = { ...this.exits, returned, result };
    this.nested = nested;
    this.state = before && after && { ...before, forced: after.forced, secured: before.secured | after.forced };
    for (const name of this.exposed ? this.heldNames() : this.volatile) this.mayAssign(name);
    return value;
  }

  /** The position of the formal, if the name may still be bound to its argument. */
  promiseOf(name: string): number | undefined {
    const index = this.positions.get(/^\.\.\d+$/.test(name) ? '...' : name);
    const holder = index === undefined ? undefined : this.state?.holders.get(this.summary.names[index] ?? '');
    return index !== undefined && holder?.formals.has(index) ? index : undefined;
  }

  /** Evaluates a variable. `bits` are the roles that a closure gives it. */
  read(name: string, bits = 0): Value {
    const index = this.promiseOf(name);
    if (index !== undefined) this.force(index, this.summary.names[index] === name);
    const value = { ...(this.state?.holders.get(name) ?? OTHER), inputs: this.inputs.get(name) ?? NO_FORMALS };
    this.mention(name, bits);
    for (const bit of Object.values(ArgProp)) if (bits & bit) this.giveRole(value, bit, 0);
    return value;
  }

  mayRead(name: string, bits = 0): void {
    this.maybe(() => this.read(name, bits));
  }

  /** Notes a name that may belong to the enclosing function. */
  mention(name: string, bits = 0): void {
    // The search for a function goes past variables that hold none.
    const hidden = this.positions.has(name) || this.shadowed.has(name);
    if ((hidden && !(bits & ArgProp.Callee)) || !this.program.bindings.scopeOf(this.fn).owner) return;
    this.summary.outerReads.set(name, (this.summary.outerReads.get(name) ?? 0) | bits);
  }

  /** Evaluates a promise, or with `whole` false one element of the dots. */
  force(index: number, whole = true): void {
    if (!this.state || hasFormal(this.state.forced, index)) return;
    this.summary.touched |= formalAt(index);
    if (whole && hasFormal(this.state.secured, index)) {
      this.state = { ...this.state, forced: this.state.forced | formalAt(index) };
    }
    this.mayUseDefault(index, this.state);
  }

  private mayUseDefault(index: number, state: State): void {
    const fallback = this.fn.parameters[index]?.default;
    const tried = this.defaultsTried.get(index);
    if (!fallback || tried === 'running') return;
    // A state with more formals evaluated can show nothing new.
    if (tried?.holders === state.holders && (tried.forced & ~state.forced) === NO_FORMALS) return;
    this.defaultsTried.set(index, 'running');
    this.maybe(() => this.evaluate(fallback));
    this.defaultsTried.set(index, state);
  }

  assign(name: string, value: Value): void {
    if (!this.state) return;
    this.inputs.set(name, (this.inputs.get(name) ?? NO_FORMALS) | value.inputs);
    const copy = traced({ ...value, invisible: false }, 1, this.program.maxSteps);
    const room = this.state.holders.size < this.positions.size + MAX_COPIES || this.state.holders.has(name);
    const unsure = this.exposed || this.volatile.has(name);
    this.rebind(name, copy.formals.size > 0 && room ? { ...copy, closed: copy.closed && !unsure } : undefined);
  }

  shadow(name: string): void {
    this.shadowed.add(name);
  }

  /** The name may have been given another value. */
  mayAssign(name: string): void {
    const held = this.state?.holders.get(name);
    if (held?.closed) this.rebind(name, { ...held, closed: false });
  }

  private rebind(name: string, value: Value | undefined): void {
    if (!this.state || (!value && !this.state.holders.has(name))) return;
    const holders = new Map(this.state.holders);
    if (value) holders.set(name, value);
    else holders.delete(name);
    const index = this.positions.get(name);
    const { forced, secured } = this.state;
    this.state = { forced, holders, secured: index === undefined ? secured : (secured & ~formalAt(index)) | forced };
  }

  /** Code that runs at an unknown time may write the name, here or further out. */
  mayAssignLater(name: string): void {
    this.volatile.add(name);
    this.shadowed.delete(name);
    this.mayAssign(name);
    if (!this.positions.has(name)) this.summary.outerWrites.add(name);
  }

  private heldNames(): string[] {
    return [...(this.state?.holders.keys() ?? [])];
  }

  /** The positions of the formals that may still be bound to their arguments. */
  promises(): number[] {
    return this.summary.names.flatMap((name) => this.promiseOf(name) ?? []);
  }

  /** Any variable may be read under a computed name. */
  mayReadAny(): void {
    this.summary.traits.add('reads-by-name');
    const before = this.state;
    for (const index of this.promises()) this.force(index, false);
    this.state = joinStates(before, this.state);
  }

  /** Any variable may be written under a computed name; if `lasting`, also later on. */
  mayAssignAny(lasting = false): void {
    this.summary.traits.add('writes-by-name');
    this.exposed ||= lasting;
    this.shadowed.clear();
    if (!this.state) return;
    const holders = new Map([...this.state.holders].map(([name, value]) => [name, { ...value, closed: false }]));
    this.state = { forced: this.state.forced, secured: this.state.forced, holders };
  }

  /** The code of a formal's argument is kept without being evaluated. */
  capture(index: number): void {
    this.summary.captured |= formalAt(index);
    this.giveFormalRole(index, ArgProp.Nse, 0);
  }

  giveFormalRole(index: number, bit: number, steps: number): void {
    const roles = this.summary.roles[index];
    if (steps <= this.program.maxSteps) roles?.set(bit, Math.min(steps, roles.get(bit) ?? steps));
  }

  giveRole(value: Value, bit: number, steps: number): void {
    for (const [index, before] of value.formals) this.giveFormalRole(index, bit, before + steps);
    if (bit !== ArgProp.Injectable) return;
    // Text that is pasted into a command reaches the shell too.
    for (const index of this.positions.values()) {
      if (hasFormal(value.inputs, index) && !value.formals.has(index)) this.giveFormalRole(index, bit, steps + 1);
    }
  }

  /** A function made here may read and write this frame's variables whenever it is called. */
  enclose(inner: Summary): void {
    for (const [name, bits] of inner.outerReads) this.mayRead(name, bits);
    for (const name of inner.outerWrites) this.mayAssignLater(name);
    if (inner.traits.has('reads-by-name')) this.mayReadAny();
    if (inner.traits.has('writes-by-name')) this.mayAssignAny(true);
  }

  /** Takes on the effects of a function that is called from here. */
  inherit(traits: ReadonlySet<Trait>): void {
    for (const trait of traits) if (isInherited(trait)) this.summary.traits.add(trait);
    if (!traits.has('reaches-caller') && !traits.has('reaches-callers')) return;
    this.mayReadAny();
    this.mayAssignAny(true);
  }

  /** Control may leave here; the current path goes on too. */
  mayExit(way: Way): void {
    this.mayExitFrom(way, this.state);
  }

  mayExitFrom(way: Way, state: State | undefined): void {
    this.exits[way] = joinStates(this.exits[way], state);
  }

  exit(way: Way, result?: Value): void {
    if (this.state) this.exits.result = joinValues(this.exits.result, result);
    this.mayExit(way);
    this.state = undefined;
  }

  /** A call may signal an error or a warning in this state. */
  maySignal(state = this.state): void {
    this.summary.forcedEarly &= state?.forced ?? ALL_FORMALS;
    if (this.guarded) this.mayExitFrom('signalled', state);
  }
}
