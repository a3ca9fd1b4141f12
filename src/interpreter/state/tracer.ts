/** Builds the graph of traces as the run goes. Each expression has the traces that its parts and rules have given. */
import {
  addTo,
  cached,
  type Fields,
  isClosed,
  join,
  RETRACING,
  type Shape,
  UNREACHABLE,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { type Mask } from '../../models/call.js';
import type { CallContext } from '../facts.js';
import {
  addOption,
  type Alternatives,
  chosenBy,
  type Control,
  type Exit,
  gapAt,
  type Hidden,
  hiddenBy,
  mixed,
  type Making,
  NOTHING,
  oneOf,
  openAlternatives,
  type Trace,
} from '../trace.js';
import type { Cell, Variable } from './scope.js';

/** The call of a library function or of unknown code, for what it does that no rule traces more exactly. */
export interface Agent {
  /** All that it has been given and has taken. */
  readonly everything: Trace;
  /** What the names of a mask over this value stand for; without a name, all of them. */
  among?(mask: Mask): (name: string | undefined, variable?: Shape) => Trace;
  /** It keeps values in variables of its own, so that whatever it reads counts. */
  readonly readsState?: boolean;
}

/** The calls and the turns of unrolled loops that have led here. */
interface Occasion {
  readonly step: number;
  readonly outer: Occasion | undefined;
}

interface Standing {
  readonly chain: CallContext;
  readonly process: object;
}

/** A making outlives its run, whose state it must not hold on to. */
const identityOf = cached((_process: object) => ({}));

const keyOf: (occasion: Occasion) => string = cached(({ step, outer }) => `${outer ? keyOf(outer) : ''} ${step}`);

export function withColumnsOf(shape: Shape, trace: Trace): Trace {
  const fields: Fields | undefined = shape.kind === 'dataset' && isClosed(shape.fields) ? shape.fields : undefined;
  return !fields || (trace.kind === 'columns' && trace.fields === fields)
    ? trace
    : { kind: 'columns', of: trace, fields };
}

export class Tracer {
  readonly makings = new Map<string, Making>();
  /** Every making once for each time that it grew, so that a summary can tell its own. */
  readonly history: Making[] = [];
  agent: Agent | undefined;
  /** Is told the trace of every expression of the code that a model evaluates. */
  evaluations: Map<Expr, Trace[]> | undefined;
  /** The latest moment at which a pass of a loop began. */
  latestPass = -1;
  /** The traces of `Memo.ready`. */
  readonly ready = new Map<Expr, Trace>();
  /** By package, the columns that a setting may have named for its later fits. */
  readonly fitDefaults = new Map<string, string[]>();
  /** Before a seed is set, no earlier draw makes a later one any less arbitrary. */
  isSeeded = false;
  /** The id of the oldest scope that has been assigned to, since `isolating` began. */
  private oldestAssigned = Infinity;
  private given: Trace[] = [];
  private control: Control | undefined;
  /** The statements so far of the innermost code whose errors are caught. */
  private attempted: Trace[] | undefined;
  private occasion: Occasion = { step: 0, outer: undefined };
  private retraced = 0;

  constructor(
    private readonly flow: { readonly alive: boolean; readonly moment: number; readonly nextScopeId: number },
    /** The innermost expression that is being evaluated. */
    public node: Expr,
    /** Expressions whose values count as results. */
    readonly watched?: ReadonlySet<Expr>,
    public clock = 0,
  ) {}

  give(trace: Trace | undefined): void {
    if (trace && trace !== NOTHING) this.given.push(trace);
  }

  /** What has been given so far, which then no longer counts. */
  take(): Trace {
    return oneOf(this.given.splice(0));
  }

  /** Runs `body`, and keeps what it gives apart. */
  apart<T>(body: () => T): [T, Trace] {
    const outer = this.given;
    const own: Trace[] = (this.given = []);
    try {
      return [body(), oneOf(own)];
    } finally {
      this.given = outer;
    }
  }

  evaluate(node: Expr, compute: () => Shape): Shape {
    const { given, agent, node: outer } = this;
    const own: Trace[] = (this.given = []);
    this.agent = undefined;
    this.node = node;
    try {
      const value = compute();
      if (!this.flow.alive) return value;
      const known = oneOf(own);
      const trace = known === NOTHING && value.kind === 'unknown' ? gapAt(node, value.reason) : known;
      if (trace !== NOTHING) given.push(trace);
      if (node.parent?.kind === 'block' && node.parent.bracket === '{') this.attempted?.push(trace);
      if (this.evaluations) addTo(this.evaluations, node, trace);
      return value;
    } finally {
      this.given = given;
      this.agent = agent;
      this.node = outer;
    }
  }

  /** Runs `body`, and tells whether its value is all that it leaves: no result, and no variable or file. */
  isolating<T>(body: () => T): [T, isIsolated: boolean] {
    const [outer, made, boundary] = [this.oldestAssigned, this.history.length, this.flow.nextScopeId];
    this.oldestAssigned = Infinity;
    try {
      return [body(), this.oldestAssigned >= boundary && this.history.length === made];
    } finally {
      this.oldestAssigned = Math.min(outer, this.oldestAssigned);
    }
  }

  /** For a value that is not known, because the code that gives it is not. */
  lost(value: Shape): void {
    if (value.kind === 'unknown') this.give(gapAt(this.node, value.reason));
  }

  acting<T>(agent: Agent | undefined, body: () => T): T {
    const outer = this.agent;
    this.agent = agent;
    try {
      return body();
    } finally {
      this.agent = outer;
    }
  }

  /** For a value that came about without any rule that tells how. */
  get untraced(): Trace {
    return this.agent?.everything ?? gapAt(this.node, 'code that is not followed has a part in it');
  }

  read({ trace, variable, since }: Cell): Trace {
    if (!trace || since >= this.latestPass) return trace ?? NOTHING;
    return { kind: 'looped', value: trace, carries: (variable.carries ??= []), since, moment: this.flow.moment };
  }

  carry({ variable, trace }: Cell, moment: number): void {
    if (trace) (variable.carries ??= []).push({ moment, endedAt: this.flow.moment, trace });
  }

  assigned(variable: Variable, value: Trace, previous: Trace | undefined, node?: Expr): Trace {
    const { name, scope } = variable;
    this.oldestAssigned = Math.min(this.oldestAssigned, scope.id);
    return { kind: 'assigned', name, node, value, previous, control: this.control, scopeId: scope.id };
  }

  /** A cell that is written without a trace of its own comes from the agent. One that is only changed keeps its past. */
  completed(cell: Cell, old: Cell | undefined): Cell {
    const { trace, shape, variable } = cell;
    if (cell.setting || (trace && trace !== old?.trace)) return cell;
    // A function of the source is still called, whatever became of its name as data.
    if (trace && shape.kind === 'unknown' && shape.fallback) return cell;
    // What an environment holds is traced where it is read.
    if (shape.kind === 'environment' && this.agent)
      return {
        ...cell,
        trace: this.assigned(variable, oneOf([trace, { kind: 'hidden', of: this.untraced }]), old?.trace),
      };
    const cause = shape.kind === 'unknown' ? [this.agent?.everything, gapAt(this.node, shape.reason)] : [this.untraced];
    return { ...cell, trace: this.assigned(variable, oneOf([trace, ...cause]), old?.trace) };
  }

  /** Runs `body`, which `by` decides about. `exit` is the kind of jump that ends there. */
  under<T>(by: Trace, body: (control: Control) => T, exit?: Exit): T {
    const { control: outer, attempted: outerAttempted } = this;
    const boundary = typeof exit === 'number' ? exit : this.flow.nextScopeId;
    const attempted = exit === 'error' ? this.attempting() : undefined;
    const control = (this.control = { by: openAlternatives(), boundary, exit, outer, attempted });
    if (by !== NOTHING) addOption(control.by, by);
    try {
      return body(control);
    } finally {
      this.control = outer;
      this.attempted = outerAttempted;
    }
  }

  private attempting(): Hidden {
    const statements = mixed([]);
    this.attempted?.push(statements);
    this.attempted = statements.parts;
    return hiddenBy(this.node, 'an error there is caught, and decides what comes of it', statements);
  }

  /** The conditions of a jump decide about all the code that it skips. Gives them. */
  jump(exit: Exit): Trace {
    const conditions: Trace[] = [];
    let target = this.control;
    for (; target && target.exit !== exit; target = target.outer) conditions.push(target.by);
    const by = oneOf(conditions);
    if (by !== NOTHING) target?.by.options.push(by);
    return by;
  }

  /** Runs what `return` can end, and gives what was returned too. */
  returning(scope: { readonly id: number; returned?: Alternatives }, body: () => Shape): Shape {
    const outer = scope.returned;
    const returned = (scope.returned = openAlternatives());
    try {
      return this.under(NOTHING, body, scope.id);
    } finally {
      scope.returned = outer;
      if (returned.options.length > 0) this.give(oneOf(returned.options));
    }
  }

  returns(scope: { readonly id: number; returned?: Alternatives }, value: Trace): void {
    scope.returned?.options.push(chosenBy(value, this.jump(scope.id)));
  }

  /** Results that `body` makes are apart from those of any other step here: a call's id, or a turn's number. */
  during<T>(step: number, body: () => T): T {
    const { occasion, evaluations } = this;
    this.occasion = { step, outer: occasion };
    try {
      return body();
    } finally {
      this.occasion = occasion;
      this.evaluations = evaluations;
    }
  }

  /** The making of this occasion, which has now been made once more. */
  making(node: Expr, { chain, process }: Standing, value: Trace, shape: Shape): Making {
    const key = `${keyOf(this.occasion)} ${node.id}`;
    const making = this.makings.get(key) ?? {
      node,
      context: chain,
      process: identityOf(process),
      isUnknown: false,
      isTopLevel: false,
      value: openAlternatives(),
      shape: UNREACHABLE,
      files: new Map(),
      circumstances: openAlternatives(),
      steps: [],
      variables: [],
    };
    this.makings.set(key, making);
    this.history.push(making);
    addOption(making.value, value);
    making.shape = join(making.shape, shape);
    for (let at = this.control; at; at = at.outer) making.circumstances.options.push(at.by);
    return making;
  }

  /** Whether a call that a summary would spare is still followed, so that its traces are its own. */
  retraces(work: number, workOfRun: number): boolean {
    if (this.retraced + work > RETRACING.free + (workOfRun - this.retraced) * RETRACING.share) return false;
    this.retraced += work;
    return true;
  }
}
