/** Traces one call of a row. Its result comes from all that it has evaluated, unless its model narrows that. */
import { cached, type Dependence, isKind, NULL, type Shape, sureClasses, truthOf } from '../../../lattice/index.js';
import type { FilePart, ModelVariable } from '../../models/call.js';
import { hasEffect, type LibraryFunction } from '../../models/model.js';
import { joinSteps, type StepFacts } from '../../models/step.js';
import { hasTrait } from '../../models/traits.js';
import type { FileAccess } from '../facts.js';
import { withDataOfFits, withDefaultsOfFits } from '../semantics/fit-data.js';
import type { Context, RowCall } from '../state/context.js';
import {
  changeHiddenState,
  hiddenState,
  OPTIONS,
  RANDOM_STATE,
  SEED,
  seedsInForce,
  WORKBOOKS,
} from '../state/hidden-state.js';
import { codeHandleOf } from '../state/handles.js';
import { calledNames } from '../state/syntax-facts.js';
import { type Argument } from '../state/scope.js';
import { type Tracer, withColumnsOf } from '../state/tracer.js';
import { circumstancesOf, operandOf } from '../state/unseen-work.js';
import {
  addOption,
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
  type TracedVariable,
} from '../trace.js';
import { HANDING_ON, PROBING } from './handing-on.js';
import { type RowFiles } from './row-files.js';
import { RowInputs } from './row-inputs.js';

const nameOfRow = cached((row: LibraryFunction) => `${row.package}::${row.name}`);

const setsSeed = (row: LibraryFunction): boolean => hasEffect(row, 'seeds') && row.signature.names[0] === 'seed';

/** The choice of a generator outlasts the next seed. */
const configures = ({ row, args }: RowCall): boolean =>
  hasEffect(row, 'configures') ||
  (hasTrait(row.name, 'sets a default') && args.length > 0) ||
  (hasEffect(row, 'seeds') && args.length > Number(setsSeed(row)));

/** A fit's model does not follow the functions in its formula, such as the `sample` of a placebo test. */
function drawsRandomly({ models }: Context, { row, args }: RowCall, value: Shape): boolean {
  if (hasEffect(row, 'random') || hasTrait(row.name, 'draws when shown')) return true;
  const formulas =
    value.kind === 'model' ? args.flatMap(({ value: given }) => (given?.kind === 'formula' ? given : [])) : [];
  return formulas
    .flatMap((formula) => codeHandleOf(formula)?.expr ?? [])
    .flatMap((expr) => [...calledNames(expr)])
    .flatMap((name) => models.resolve(name) ?? [])
    .some((called) => hasEffect(called, 'random'));
}

const isPlot = (value: Shape | undefined): boolean => value?.kind === 'object' && sureClasses(value).includes('ggplot');

function mayMakeResult({ row, args }: RowCall, value: Shape): boolean {
  const kind = row.model.step?.kind;
  if (typeof kind === 'function' || (kind && (kind === 'data-save' || !kind.startsWith('data-')))) return true;
  return isPlot(value) || isPlot(args[0]?.value) || hasEffect(row, 'draws-graphics') || hasEffect(row, 'prints');
}

/** It asks what kind of value there is, or how long, and no cell can change the answer. */
function ignoresCells({ row, first }: RowCall, value: Shape): boolean {
  if (PROBING.includes(row.model.intrinsic)) return true;
  const subject = first?.value;
  if (row.model.test)
    return truthOf(value) !== undefined || (subject !== undefined && isKind(subject, 'dataset', 'list', 'null'));
  return hasTrait(row.name, 'counts from one') && row.signature.formals[0]?.roles.includes('shape') === true;
}

const withoutCells = (operand: Operand): Operand => ({
  ...operand,
  trace: mixed([extentOf(operand.trace), { kind: 'hidden', of: operand.trace }]),
});

export class RowTrace {
  /** Is filled when the call ends. */
  readonly result = openAlternatives();
  readonly inputs: RowInputs;
  readonly files: RowFiles;
  private readonly own: Computation;
  private readonly told: Trace[] = [];
  private isPartlyUntold: boolean;
  private binds = false;
  private steps: readonly StepFacts[] = [];
  private readonly variables: TracedVariable[] = [];

  constructor(
    private readonly cx: Context,
    private readonly tracer: Tracer,
    private readonly call: RowCall,
  ) {
    const { node, row, args } = call;
    this.own = { kind: 'computation', node, callee: nameOfRow(row), order: 0, operands: [], circumstances: undefined };
    this.inputs = new RowInputs(cx, tracer, call, this.own);
    this.files = this.inputs.files;
    // The model is run on stand-ins for arguments of unknown number, which lack their names and positions.
    this.isPartlyUntold = !row.model.stacksRows && args.some(({ spread }) => spread);
  }

  /** For a variable that the model binds. Without a name, it is any of those in the file. */
  loaded(name: string | undefined, from?: Dependence, shape?: Shape): Trace | undefined {
    this.binds = true;
    if (from) {
      const trace = this.inputs.handedOn(from);
      return trace.kind === 'input' ? { ...trace, shape } : trace;
    }
    if (this.files.contentsRead.length === 0) return undefined;
    const contents = this.files.traceOf({ object: name }, shape);
    return name === undefined ? oneOf([contents, memberOf(contents)]) : contents;
  }

  /** One run of the model. Another may follow, for other alternatives of the arguments. */
  runModel(run: () => Shape): Shape {
    const before = this.told.length;
    this.inputs.hasAnswered = false;
    const value = run();
    this.inputs.hasAnswered = true;
    this.isPartlyUntold ||= value.kind !== 'unreachable' && this.told.length === before;
    return value;
  }

  dependsOn(dependence: Dependence, file?: FilePart): void {
    if (!this.inputs.dependences.isAffordable) return;
    const trace = this.inputs.dependences.ofResult(dependence);
    if (file) this.files.store(file, trace);
    else this.told.push(trace);
  }

  describe(step: StepFacts): void {
    this.steps = joinSteps(this.steps, [step]);
  }

  describeVariable({ part, label, column, from }: ModelVariable): void {
    this.variables.push({ part, label, column, trace: this.inputs.dependences.ofInput(from) });
  }

  /** What the model has said that it stores; else a copy of what it has read, or all that it was given. */
  writeFile(write: (trace: Trace, appends: boolean) => readonly FileAccess[]): void {
    const { contentsRead, written } = this.files;
    const untold = contentsRead.length > 0 && hasEffect(this.call.row, 'reads') ? oneOf(contentsRead) : this.result;
    const own = this.files.takeStored() ?? untold;
    const stored = hasTrait(this.call.row.name, 'saves a workbook') ? mixed([own, this.state(WORKBOOKS)]) : own;
    const value = chosenBy(stored, { kind: 'hidden', of: this.state(OPTIONS) });
    const appends =
      this.files.appends || this.call.args.some((arg) => arg.name === 'append' && truthOf(arg.value ?? NULL) !== false);
    for (const access of write({ kind: 'stored', node: this.own.node, value }, appends)) written.set(access, value);
  }

  private state(state: Parameters<typeof hiddenState>[2]): Trace {
    return hiddenState(this.cx.flow, this.cx.position.process.global, state);
  }

  /** Runs the whole call, and gives its trace to the expression. */
  run(body: () => Shape): Shape {
    const { tracer, call, inputs } = this;
    const { intrinsic } = call.row.model;
    const [value, given] = tracer.apart(() => tracer.acting(inputs, body));
    inputs.everything.parts.push(given);
    inputs.dependences.settle();
    const draws = drawsRandomly(this.cx, call, value);
    const own = withDefaultsOfFits(tracer, call, value, this.traceOfValue(value, given));
    const result = withColumnsOf(value, this.withSession(own, draws));
    this.own.order = tracer.clock++;
    this.own.circumstances = circumstancesOf(this.cx, call.args, value, call.row);
    if (!this.binds) this.files.readAs(value);
    addOption(this.result, result);
    if (intrinsic === 'return' || intrinsic === 'UseMethod') tracer.returns(call.scope.home, result);
    if (hasTrait(call.row.name, 'fills a workbook'))
      this.change(WORKBOOKS, mixed([this.state(WORKBOOKS), inputs.everything]));
    if (configures(call)) this.change(OPTIONS, mixed([this.state(OPTIONS), this.own]));
    tracer.give(result);
    if (this.files.written.size > 0 || mayMakeResult(call, value)) this.noteMaking(result, value);
    this.noteSeed(result, value, draws);
    return value;
  }

  /** Also gives the call its operands. `given` is what it has looked up and called, apart from its inputs. */
  private traceOfValue(value: Shape, given: Trace): Trace {
    const { own, inputs, files, call } = this;
    const isTold = this.told.length > 0 && !this.isPartlyUntold;
    const handed = isTold ? undefined : this.handedValue(value, given);
    // The value of a reader is its file's, under the names that it gives.
    const isRead = !isTold && !handed && files.contentsRead.length > 0 && files.written.size === 0;
    const others = [handed ? NOTHING : given, ...(isTold || isRead ? [] : files.contentsRead)];
    const operands = [...inputs.operands(value, isTold || handed !== undefined), ...others.map((trace) => ({ trace }))];
    own.operands = own.operands.concat(!isTold && ignoresCells(call, value) ? operands.map(withoutCells) : operands);
    if (isTold) return withDataOfFits(call.name, call.args.map(operandOf), oneOf(this.told));
    if (handed) return chosenBy(handed, own);
    const isLost = call.row.model.intrinsic !== undefined && value.kind === 'unknown';
    const rest = isRead ? files.traceOf({ renamed: true }) : isLost ? gapAt(call.node, value.reason) : NOTHING;
    return withDataOfFits(call.name, operands, oneOf([own, rest]));
  }

  /** For an intrinsic whose value is that of an argument, a variable or a call. */
  private handedValue(value: Shape, given: Trace): Trace | undefined {
    const { call } = this;
    const rule = call.row.model.intrinsic && HANDING_ON[call.row.model.intrinsic];
    if (!rule) return undefined;
    const argumentsOf = (formals: readonly string[] = []): Argument[] =>
      formals.flatMap((formal) => (formal === '...' ? call.dots : (call.arg(formal) ?? [])));
    const [values, opened] = [argumentsOf(rule.gives), argumentsOf(rule.opens)];
    for (const { trace } of [...values, ...opened]) this.inputs.listed.add(trace);
    for (const { trace } of opened) this.own.operands.push({ trace: extentOf(trace ?? NOTHING) });
    const trace = oneOf([given, ...values.map((arg) => arg.trace)]);
    return trace === NOTHING && value.kind === 'unknown' ? gapAt(call.node, value.reason) : trace;
  }

  private change(state: Parameters<typeof hiddenState>[2], trace: Trace): void {
    changeHiddenState(this.cx.flow, this.cx.position.process.global, state, trace);
  }

  /** A draw depends on the seed and on how much was drawn before. `RNGkind()` seeds without starting anew. */
  private withSession(trace: Trace, draws: boolean): Trace {
    const { row } = this.call;
    if (hasTrait(row.name, 'reads a setting')) return mixed([trace, this.state(OPTIONS)]);
    if (!draws && !hasEffect(row, 'seeds')) return trace;
    const startsAnew = setsSeed(row);
    this.tracer.isSeeded ||= startsAnew;
    const result = startsAnew ? trace : chosenBy(trace, this.state(RANDOM_STATE));
    this.change(RANDOM_STATE, mixed([extentOf(result), this.own]));
    return result;
  }

  private noteSeed(result: Trace, value: Shape, draws: boolean): void {
    const { cx, call } = this;
    const { row, node } = call;
    if (hasEffect(row, 'seeds')) {
      const seed = call.arg('seed') ?? call.arg('iseed');
      if (seed) this.change(SEED, seed.value?.kind === 'null' ? NOTHING : { kind: 'written', node });
    } else if (draws) {
      const making = this.tracer.making(node, cx.position, result, value);
      making.row = row;
      for (const seed of seedsInForce(cx.flow, cx.position.process.global)) (making.seeds ??= new Set()).add(seed);
    }
  }

  private noteMaking(result: Trace, value: Shape): void {
    const making = this.tracer.making(this.own.node, this.cx.position, result, value);
    making.row = this.call.row;
    addOption(making.circumstances, { kind: 'hidden', of: this.state(OPTIONS) });
    making.steps = joinSteps(making.steps, this.steps);
    making.variables.push(...this.variables);
    for (const [access, trace] of this.files.written) {
      const contents: Alternatives = making.files.get(access) ?? openAlternatives();
      making.files.set(access, contents);
      contents.options.push(trace);
    }
  }
}
