/** Traces one call of a row. Its result comes from all that it has evaluated, unless its model narrows that. */
import { type Dependence, type Names, optionOf, PackageData, type Shape, sureClasses } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Code, FilePart, ModelVariable } from '../../models/call.js';
import type { Effect, LibraryFunction } from '../../models/model.js';
import { joinSteps, type StepFacts } from '../../models/step.js';
import type { FileAccess } from '../facts.js';
import { Mentions } from '../semantics/mentions.js';
import type { Context, RowCall } from '../state/context.js';
import { handlesIn } from '../state/handles.js';
import { changeHiddenState, hiddenState, OPTIONS, RANDOM_STATE, SEED, seedsInForce } from '../state/hidden-state.js';
import { Argument, type ScopedCode } from '../state/scope.js';
import { type Agent, type Tracer, withColumnsOf } from '../state/tracer.js';
import { operandOf } from '../state/unseen-work.js';
import {
  type Alternatives,
  chosenBy,
  type Computation,
  extentOf,
  gapAt,
  memberOf,
  mixed,
  NOTHING,
  oneOf,
  openAlternatives,
  type Operand,
  type Trace,
} from '../trace.js';
import { HANDING_ON } from './handing-on.js';
import { type Inputs, TracedDependence } from './traced-dependence.js';
import { isWithin } from '../../flowr/walk.js';

/** A piece of code that the model has evaluated, or what else it took in while it watched some. */
interface Taken {
  readonly expr?: Expr;
  readonly shape?: Shape;
  readonly trace: Trace;
  isListed: boolean;
}

const isTrace = (input: object): input is Trace => 'kind' in input;
const has = ({ model }: LibraryFunction, effect: Effect): boolean => model.effects?.includes(effect) === true;

const isPlot = (value: Shape | undefined): boolean => value?.kind === 'object' && sureClasses(value).includes('ggplot');

function mayMakeResult({ row, args }: RowCall, value: Shape): boolean {
  const kind = row.model.step?.kind;
  if (typeof kind === 'function' || (kind && (kind === 'data-save' || !kind.startsWith('data-')))) return true;
  return isPlot(value) || isPlot(args[0]?.value) || has(row, 'draws-graphics') || has(row, 'prints');
}

export class RowTrace implements Agent, Inputs {
  readonly everything = mixed([]);
  /** Is filled when the call ends. */
  readonly result = openAlternatives();
  readonly readsState: boolean;
  private readonly own: Computation;
  private readonly dependences: TracedDependence;
  private readonly evaluations = new Map<Expr, Trace[]>();
  private readonly taken: Taken[] = [];
  /** The traces of the arguments that a dependence names. */
  private readonly listed = new Set<Trace | undefined>();
  private readonly told: Trace[] = [];
  /** As the model has given it, before private values were marked in it. */
  private maskData?: Shape;
  private isPartlyUntold = false;
  private readonly filesRead: Trace[] = [];
  private stored: { readonly name?: string; readonly trace: Trace }[] = [];
  private readonly filesWritten = new Map<FileAccess, Trace>();
  private steps: readonly StepFacts[] = [];
  private readonly variables: { part: ModelVariable['part']; label: string; trace: Trace }[] = [];
  /** While code is watched: the table that it runs among, and the columns that it turns out to read. */
  private watched?: { readonly table: Trace; readonly read: Trace };

  constructor(
    private readonly cx: Context,
    private readonly tracer: Tracer,
    private readonly call: RowCall,
  ) {
    const { node, row, args } = call;
    const { intrinsic } = row.model;
    this.own = { kind: 'computation', node, callee: `${row.package}::${row.name}`, order: 0, operands: [] };
    this.dependences = new TracedDependence(this.own, this);
    this.readsState = intrinsic !== undefined && !HANDING_ON[intrinsic];
    for (const arg of args) this.everything.parts.push((arg.trace ??= tracer.untraced));
  }

  traceOf(input: object): Trace {
    if (isTrace(input)) {
      for (const taken of this.taken) taken.isListed ||= taken.trace === input;
      return input;
    }
    if (input instanceof PackageData) return { kind: 'input', node: this.own.node, file: input.name };
    if (input instanceof Argument) {
      this.listed.add(input.trace);
      return oneOf([input.trace, ...this.takenWithin(input.code?.expr)]);
    }
    if ('expr' in input) return this.traceOfCode(input as ScopedCode);
    return 'path' in input ? this.traceOfFile(input as FilePart) : this.everything;
  }

  shapeOf(input: object): Shape | undefined {
    if (input instanceof Argument) return input.value;
    return 'expr' in input ? this.taken.find(({ expr }) => expr === input.expr)?.shape : undefined;
  }

  private takenWithin(outer: Expr | undefined): Trace[] {
    const inner = this.taken.filter(({ expr }) => expr && outer && isWithin(expr, outer));
    for (const taken of inner) taken.isListed = true;
    return inner.map(({ trace }) => trace);
  }

  private traceOfCode(code: ScopedCode): Trace {
    const { expr } = code;
    const arg = this.call.args.find((one) => one.code?.expr === expr);
    if (arg) this.listed.add(arg.trace);
    // A model that names a part of what it evaluated names all parts that matter.
    for (const taken of this.taken) taken.isListed ||= taken.expr !== undefined && isWithin(expr, taken.expr);
    const [pieces, whole] = [this.takenWithin(expr), this.evaluations.get(expr) ?? (arg?.value && [arg.trace])];
    if (whole) return oneOf(whole);
    return mixed([{ kind: 'written', node: expr }, ...pieces, new Mentions(this.cx, this.tracer).inCode(code).trace]);
  }

  private traceOfFile({ object, renamed }: FilePart): Trace {
    const contents = this.filesRead.flatMap((trace) => (trace.kind === 'alternatives' ? trace.options : trace));
    return oneOf(
      contents.map((trace): Trace => {
        if (trace.kind === 'input') return { ...trace, object };
        const part = object === undefined ? trace : memberOf(trace, object);
        return renamed ? mixed([part]) : part;
      }),
    );
  }

  among(data: Shape | undefined): (name: string | undefined, variable?: Shape) => Trace {
    const [arg, other] = this.call.args.filter(({ value }) => data && value === (this.maskData ?? data));
    const table = this.watched?.table ?? (other ? undefined : arg?.trace);
    const rest = this.watched?.read ?? this.everything;
    return (name, variable) => {
      if (!table) return rest;
      if (variable) return variable.kind === 'dataset' && this.watched ? withColumnsOf(variable, table) : rest;
      return name === undefined ? table : memberOf(table, name);
    };
  }

  /** For a value that the model hands to a function or binds. */
  handedOn(from: Dependence | undefined): Trace {
    return from ? this.dependences.ofInput(from) : (this.watched?.read ?? this.everything);
  }

  /** For a variable that the model binds. Without a name, it is any of those in the file. */
  loaded(name: string | undefined, from?: Dependence): Trace | undefined {
    if (from) return this.handedOn(from);
    if (this.filesRead.length === 0) return undefined;
    const contents = this.traceOfFile({ path: this.call.shape('file'), object: name });
    return name === undefined ? oneOf([contents, memberOf(contents)]) : contents;
  }

  evaluate({ expr }: Code, evaluate: () => Shape, data?: Shape): Shape {
    const { tracer } = this;
    const outerData = this.maskData;
    this.maskData = data;
    const outer = tracer.evaluations;
    tracer.evaluations = this.evaluations;
    try {
      const [shape, trace] = tracer.apart(() => tracer.acting(this, evaluate));
      this.everything.parts.push(trace);
      this.taken.push({ expr, shape, trace, isListed: false });
      // Code inside an expression that the model has intercepted is a part of that expression.
      if (tracer.agent !== this) tracer.give(trace);
      return shape;
    } finally {
      tracer.evaluations = outer;
      this.maskData = outerData;
    }
  }

  /** Runs `body`, and gives an input that stands for all that it took in besides code. */
  take<T>(body: () => T): [T, Trace] {
    const [value, trace] = this.tracer.apart(body);
    this.everything.parts.push(trace);
    this.taken.push({ trace, isListed: false });
    return [value, trace];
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

  /** One run of the model. Another may follow, for other alternatives of the arguments. */
  runModel(run: () => Shape): Shape {
    const before = this.told.length;
    const value = run();
    this.isPartlyUntold ||= value.kind !== 'unreachable' && this.told.length === before;
    return value;
  }

  dependsOn(dependence: Dependence, file?: FilePart): void {
    const trace = this.dependences.ofResult(dependence);
    if (file) this.stored.push({ name: file.object, trace: file.table ? withColumnsOf(file.table, trace) : trace });
    else this.told.push(trace);
  }

  describe(step: StepFacts): void {
    this.steps = joinSteps(this.steps, [step]);
  }

  describeVariable({ part, label, from }: ModelVariable): void {
    this.variables.push({ part, label, trace: this.dependences.ofInput(from) });
  }

  readFile<T>(read: () => T): T {
    const [contents, trace] = this.tracer.apart(read);
    this.filesRead.push(trace);
    this.everything.parts.push(trace);
    return contents;
  }

  /** What the model has said that it stores; else a copy of what it has read, or all that it was given. */
  writeFile(write: (trace: Trace) => readonly FileAccess[]): void {
    const members = this.stored.filter(({ name }) => name !== undefined);
    const unnamed = this.stored.flatMap(({ name, trace }) => (name === undefined ? trace : []));
    const told = members.length > 0 ? { kind: 'collection' as const, members, others: unnamed } : oneOf(unnamed);
    const untold = this.filesRead.length > 0 && has(this.call.row, 'reads') ? oneOf(this.filesRead) : this.result;
    const options: Trace = { kind: 'hidden', of: this.state(OPTIONS) };
    const value = chosenBy(this.stored.length > 0 ? told : untold, options);
    this.stored = [];
    for (const access of write({ kind: 'stored', node: this.own.node, value })) this.filesWritten.set(access, value);
  }

  private state(state: Parameters<typeof hiddenState>[2]): Trace {
    return hiddenState(this.cx.flow, this.cx.position.process.global, state);
  }

  /** Runs the whole call, and gives its trace to the expression. */
  run(body: () => Shape): Shape {
    const { tracer, call } = this;
    const { intrinsic } = call.row.model;
    const [value, given] = tracer.apart(() => tracer.acting(this, body));
    this.everything.parts.push(given);
    const isTold = this.told.length > 0 && !this.isPartlyUntold;
    const handed = isTold ? undefined : this.handedValue(value, given);
    // The value of a reader is its file's, under the names that it gives.
    const isRead = !isTold && !handed && this.filesRead.length > 0 && this.filesWritten.size === 0;
    const isNarrowed = isTold || handed !== undefined;
    const others = [handed ? NOTHING : given, ...(isTold || isRead ? [] : this.filesRead)];
    this.own.operands.push(...this.operands(value, isNarrowed), ...others.map((trace) => ({ trace })));
    this.own.order = tracer.clock++;
    const read = isRead ? this.traceOfFile({ path: value, renamed: true }) : NOTHING;
    const trace = isTold ? oneOf(this.told) : handed ? chosenBy(handed, this.own) : oneOf([this.own, read]);
    const result = withColumnsOf(value, this.withRandomness(trace));
    this.result.options.push(result);
    if (intrinsic === 'return' || intrinsic === 'UseMethod') tracer.returns(call.scope.home, result);
    if (has(call.row, 'configures')) this.change(OPTIONS, mixed([this.state(OPTIONS), this.own]));
    tracer.give(result);
    if (this.filesWritten.size > 0 || mayMakeResult(call, value)) this.noteMaking(result, value);
    this.noteSeed(result, value);
    return value;
  }

  /** For an intrinsic whose value is that of an argument, a variable or a call. */
  private handedValue(value: Shape, given: Trace): Trace | undefined {
    const { call } = this;
    const rule = call.row.model.intrinsic && HANDING_ON[call.row.model.intrinsic];
    if (!rule) return undefined;
    const argumentsOf = (formals: readonly string[] = []): Argument[] =>
      formals.flatMap((formal) => (formal === '...' ? call.dots : (call.arg(formal) ?? [])));
    const [values, opened] = [argumentsOf(rule.gives), argumentsOf(rule.opens)];
    for (const { trace } of [...values, ...opened]) this.listed.add(trace);
    for (const { trace } of opened) this.own.operands.push({ trace: extentOf(trace ?? NOTHING) });
    const trace = oneOf([given, ...values.map((arg) => arg.trace)]);
    return trace === NOTHING && value.kind === 'unknown' ? gapAt(call.node, value.reason) : trace;
  }

  private operands(value: Shape, isNarrowed: boolean): Operand[] {
    const args = this.call.args.filter(({ trace }) => !isNarrowed || !this.listed.has(trace));
    const mentions = new Mentions(this.cx, this.tracer);
    // Code that is only passed on is read by whoever gets it in the end.
    const passesCodeOn = handlesIn(value).length > 0 && !optionOf(value, 'model');
    for (const arg of args) {
      if (isNarrowed || passesCodeOn) {
        if (arg.value && !passesCodeOn) mentions.calledIn(arg.value);
      } else if (arg.value) mentions.inValue(arg.value);
      else if (arg.code && !this.evaluations.has(arg.code.expr)) mentions.inCode(arg.code);
    }
    const taken = this.taken.filter(({ isListed }) => !isNarrowed || !isListed);
    return [...args.map(operandOf), ...taken.map(({ shape, trace }) => ({ shape, trace })), { trace: mentions.trace }];
  }

  private change(state: Parameters<typeof hiddenState>[2], trace: Trace): void {
    changeHiddenState(this.cx.flow, this.cx.position.process.global, state, trace);
  }

  /** A draw depends on the seed and on how much was drawn before. `RNGkind()` seeds without starting anew. */
  private withRandomness(trace: Trace): Trace {
    const { row } = this.call;
    if (!has(row, 'random') && !has(row, 'seeds')) return trace;
    const startsAnew = has(row, 'seeds') && !has(row, 'random') && row.signature.names.includes('seed');
    const result = startsAnew ? trace : chosenBy(trace, this.state(RANDOM_STATE));
    this.change(RANDOM_STATE, mixed([extentOf(result), this.own]));
    return result;
  }

  private noteSeed(result: Trace, value: Shape): void {
    const { cx, call } = this;
    const { row, node } = call;
    if (has(row, 'seeds')) {
      const seed = call.arg('seed') ?? call.arg('iseed');
      if (seed) this.change(SEED, seed.value?.kind === 'null' ? NOTHING : { kind: 'written', node });
    } else if (has(row, 'random')) {
      const making = this.tracer.making(node, cx.position, result, value);
      making.row = row;
      for (const seed of seedsInForce(cx.flow, cx.position.process.global)) (making.seeds ??= new Set()).add(seed);
    }
  }

  private noteMaking(result: Trace, value: Shape): void {
    const making = this.tracer.making(this.own.node, this.cx.position, result, value);
    making.row = this.call.row;
    making.circumstances.options.push({ kind: 'hidden', of: this.state(OPTIONS) });
    making.steps = joinSteps(making.steps, this.steps);
    making.variables.push(...this.variables);
    for (const [access, trace] of this.filesWritten) {
      const contents: Alternatives = making.files.get(access) ?? openAlternatives();
      making.files.set(access, contents);
      contents.options.push(trace);
    }
  }
}
