/** What one call of a row has taken in, and which of that its model has accounted for. */
import { type Dependence, hasField, type Names, optionOf, PackageData, type Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isWithin } from '../../flowr/walk.js';
import type { Answer, FilePart, Mask } from '../../models/call.js';
import { columnsBehindFits } from '../semantics/fit-data.js';
import { Mentions } from '../semantics/mentions.js';
import type { Context, RowCall } from '../state/context.js';
import { codeHandleOf, handlesIn } from '../state/handles.js';
import { Argument, type ScopedCode } from '../state/scope.js';
import { type Agent, type Tracer, withColumnsOf } from '../state/tracer.js';
import { operandOf } from '../state/unseen-work.js';
import {
  chosenBy,
  type Computation,
  extentOf,
  hiddenBy,
  memberOf,
  mixed,
  NOTHING,
  oneOf,
  type Operand,
  type Trace,
} from '../trace.js';
import { HANDING_ON } from './handing-on.js';
import { RowFiles } from './row-files.js';
import { type Inputs, TracedDependence } from './traced-dependence.js';
import { TakenPieces } from './taken.js';

const isTrace = (input: object): input is Trace => 'kind' in input;

export class RowInputs implements Agent, Inputs {
  readonly everything = mixed([]);
  readonly readsState: boolean;
  readonly files: RowFiles;
  readonly dependences: TracedDependence;
  /** The traces of the arguments that a dependence names, or that a callee answers for. */
  readonly listed = new Set<Trace | undefined>();
  /** The functions and lambdas that have been followed. */
  readonly invoked = new Set<Shape>();
  hasAnswered = false;
  /** As the model has given it, before private values were marked in it. */
  private maskData?: Shape;
  private evaluations = new Map<Expr, Trace[]>();
  private readonly taken = new TakenPieces();
  /** The code that a dependence names. */
  private readonly named: Expr[] = [];
  /** While code is watched: the table that it runs among, and the columns that it turns out to read. */
  private watched?: { readonly table: Trace; readonly read: Trace };

  constructor(
    private readonly cx: Context,
    private readonly tracer: Tracer,
    private readonly call: RowCall,
    private readonly own: Computation,
  ) {
    const { intrinsic } = call.row.model;
    this.dependences = new TracedDependence(own, this);
    this.files = new RowFiles(tracer, this.everything);
    this.readsState = intrinsic !== undefined && !HANDING_ON[intrinsic];
    for (const arg of call.args) this.everything.parts.push((arg.trace ??= tracer.untraced));
  }

  traceOf(input: object): Trace {
    if (isTrace(input)) {
      for (const taken of this.taken.all) taken.isListed ||= taken.trace === input;
      return input;
    }
    if (input instanceof PackageData) return { kind: 'input', node: this.call.node, file: input.name };
    if (input instanceof Argument) {
      this.listed.add(input.trace);
      return oneOf([input.trace, ...this.takenWithin(input.code?.expr)]);
    }
    if ('expr' in input) return this.traceOfCode(input as ScopedCode);
    return 'path' in input ? this.files.traceOf(input as FilePart) : this.everything;
  }

  shapeOf(input: object): Shape | undefined {
    if (input instanceof Argument) return input.value;
    return 'expr' in input ? this.taken.at(input.expr as Expr)[0]?.shape : undefined;
  }

  private takenWithin(outer: Expr | undefined): Trace[] {
    const inner = this.taken.within(outer);
    for (const taken of inner) taken.isListed = true;
    return inner.map(({ trace }) => trace);
  }

  private traceOfCode(code: ScopedCode): Trace {
    const { expr } = code;
    this.named.push(expr);
    const arg = this.call.args.find((one) => one.code?.expr === expr);
    if (arg) this.listed.add(arg.trace);
    // A model that names a part of what it evaluated names all parts that matter.
    for (const taken of this.taken.around(expr)) taken.isListed = true;
    const [pieces, whole] = [this.takenWithin(expr), this.evaluations.get(expr) ?? (arg?.value && [arg.trace])];
    // Of the `d` in `d$x`, the pieces have only the members that count.
    if (whole) return oneOf(expr.kind === 'name' && pieces.length > 0 ? pieces : whole);
    const mentions = new Mentions(this.cx, this.tracer).inCode(code, (word) => this.isAccountedFor(word));
    for (const { shape } of this.taken.within(expr)) if (shape) mentions.inValue(shape);
    return mixed([{ kind: 'written', node: expr }, ...pieces, mentions.trace]);
  }

  private isAccountedFor(word: Expr): boolean {
    return this.taken.at(word).length > 0 || (this.taken.at(word.parent).length > 0 && this.evaluations.has(word));
  }

  among({ data, inputs }: Mask): (name: string | undefined, variable?: Shape) => Trace {
    const [arg, other] = this.call.args.filter(({ value }) => data && value === (this.maskData ?? data));
    const table = this.watched?.table ?? (other ? undefined : arg?.trace);
    const rest = this.watched?.read ?? this.everything;
    return (name, variable) => {
      const told = variable && name !== undefined && inputs && Object.hasOwn(inputs, name) ? inputs[name] : undefined;
      if (told) return this.dependences.ofInput(told);
      if (!table) return rest;
      if (variable) return variable.kind === 'dataset' && this.watched ? withColumnsOf(variable, table) : rest;
      return name === undefined ? table : memberOf(table, name);
    };
  }

  /** For a value that the model hands to a function or binds. An argument that it passes on has its `own` trace. */
  handedOn(from: Dependence | undefined, own?: Trace): Trace {
    if (own) this.listed.add(own);
    return own ?? (from ? this.dependences.ofInput(from) : (this.watched?.read ?? this.everything));
  }

  evaluate({ expr, scope }: ScopedCode, evaluate: () => Shape, data?: Shape): Shape {
    const { tracer, maskData } = this;
    this.maskData = data;
    const outer = tracer.evaluations;
    tracer.evaluations = this.evaluations;
    try {
      const [shape, whole] = tracer.apart(() => tracer.acting(this, evaluate));
      const members = expr.kind === 'name' ? new Mentions(this.cx, tracer).membersAt(expr, shape, scope) : undefined;
      const trace = members ? oneOf(members.map((name) => memberOf(whole, name))) : whole;

      this.everything.parts.push(trace);
      this.taken.add({ expr, shape, trace, isLate: this.hasAnswered, isListed: false });
      // Code inside an expression that the model has intercepted is a part of that expression.
      if (tracer.agent !== this) tracer.give(trace);
      return shape;
    } finally {
      tracer.evaluations = outer;
      this.maskData = maskData;
    }
  }

  /** Runs `body`, and gives an input that stands for all that it took in besides code. */
  private take<T>(body: () => T): [T, Trace] {
    const [value, trace] = this.tracer.apart(body);
    this.everything.parts.push(trace);
    this.taken.add({ trace, isListed: false });
    return [value, trace];
  }

  /** Runs a function that the call was given. */
  callBack(invoke: () => Shape): Shape {
    const [shape, trace] = this.tracer.apart(invoke);
    this.tracer.give(trace);
    if (optionOf(shape, 'dataset')) (this.own.answers ??= []).push(trace);
    return shape;
  }

  aside<T>(body: () => T): T {
    const { evaluations, taken, everything } = this;
    const [pieces, parts] = [taken.all.length, everything.parts.length];
    this.evaluations = new Map();
    try {
      return this.tracer.apart(body)[0];
    } finally {
      this.evaluations = evaluations;
      taken.keepFirst(pieces);
      everything.parts.length = parts;
    }
  }

  answerOf(body: () => Shape): Answer {
    const [[shape, input], isIsolated] = this.tracer.isolating(() => this.take(body));
    return { shape, input, isIsolated };
  }

  watch<T>(table: Dependence | undefined, body: () => T, columns: () => Names | undefined): [T, Trace] {
    const [outer, read] = [this.watched, mixed([])];
    const trace = table ? this.dependences.ofInput(table) : this.everything;
    this.watched = { table: trace, read };
    try {
      return this.take(body);
    } finally {
      this.watched = outer;
      read.parts.push(extentOf(trace), ...(columns()?.map((name) => memberOf(trace, name)) ?? [trace]));
    }
  }

  /** What counts as a whole for the call's `value`. Where that `isNarrowed`, it is what has not been listed. */
  operands(value: Shape, isNarrowed: boolean): Operand[] {
    const { cx, tracer, call } = this;
    const args = call.args.filter(({ trace }) => !isNarrowed || !this.listed.has(trace));
    const mentions = new Mentions(cx, tracer);
    // Code that is only passed on is read by whoever gets it in the end.
    const passesCodeOn = handlesIn(value).length > 0 && !optionOf(value, 'model');
    for (const { value: given, code } of passesCodeOn ? [] : args) {
      if (given && this.invoked.has(given)) continue;
      if (given && isNarrowed) this.mentionUnread(mentions, given);
      else if (given) mentions.inValue(given);
      else if (code && !isNarrowed && !this.evaluations.has(code.expr)) mentions.inCode(code);
    }
    const taken = this.taken.all
      .filter(({ isListed }) => !isNarrowed || !isListed)
      .map(({ shape, trace, isLate }) =>
        isLate && isNarrowed ? { trace: chosenBy(NOTHING, trace) } : { shape, trace },
      );
    const behindFits = passesCodeOn ? NOTHING : columnsBehindFits(cx, tracer, call.args.map(operandOf), call.scope);
    const ignored = isNarrowed ? this.readByIgnored(args) : undefined;
    return [...args.map(operandOf), ...taken, { trace: oneOf([mentions.trace, behindFits, ignored]) }];
  }

  /** The variables in code that the model has neither evaluated nor named, which R may evaluate all the same. */
  private readByIgnored(args: readonly Argument[]): Trace | undefined {
    const ignored = args.flatMap(({ value, code }) => (!value && code && !this.evaluations.has(code.expr) ? code : []));
    if (ignored.length === 0) return undefined;
    const [mentions, table] = [new Mentions(this.cx, this.tracer), this.call.args[0]?.value];
    const isColumn = (word: Expr): boolean =>
      word.kind === 'name' && table?.kind === 'dataset' && hasField(table.fields, word.name) === true;
    for (const code of ignored) mentions.inCode(code, (word) => this.evaluations.has(word) || isColumn(word));
    const reason = `\`${this.call.name}\` may evaluate an argument that its model leaves alone`;
    return mentions.trace === NOTHING ? undefined : hiddenBy(this.call.node, reason, mentions.trace);
  }

  /** A model that has read a formula has evaluated its variables, but has not followed its functions. */
  private mentionUnread(mentions: Mentions, value: Shape): void {
    const formula = codeHandleOf(value)?.expr;
    if (!formula || this.call.row.model.intrinsic) return;
    const isRead = this.named.some((expr) => isWithin(expr, formula)) || this.taken.within(formula).length > 0;
    if (isRead) mentions.calledIn(value);
    else mentions.inValue(value);
  }
}
