/** An ordinary call: each argument takes the verdict of the formal that receives it. */
import type { CallExpr, Expr } from '../flowr/syntax.js';
import { nameOrString, walk } from '../flowr/walk.js';
import { hasEffect } from '../models/model.js';
import { effectsOfCall } from './output.js';
import { joinStates, joinValues, NO_FORMALS, OTHER, sameState, traced, type State, type Value } from './flow.js';
import type { Frame } from './frame.js';
import { ArgProp } from './properties.js';
import { receiversOf, receptionOf, type Callee, type Passed, type Reception } from './receivers.js';
import type { Summary, Trait } from './summary.js';
import { isRow, isSource, type Target } from './targets.js';

/** Keeps the code of every formal that an unevaluated expression names. */
export function captureNames(frame: Frame, code: Expr): void {
  walk(code, (node) => {
    if (node.kind !== 'name') return;
    const index = frame.promiseOf(node.name);
    if (index !== undefined) frame.capture(index);
    else frame.mention(node.name, ArgProp.Nse);
  });
}

/** Evaluates code among other names, which may hide the frame's own. */
export function evaluateMasked(frame: Frame, code: Expr): Value | undefined {
  captureNames(frame, code);
  return frame.maybe(() => frame.inChildScope(() => frame.evaluate(code)));
}

/** A function that is handed on may be called. */
export function mayCall(frame: Frame, targets: readonly Target[]): void {
  for (const target of targets) mayRun(frame, frame.program.summaryOf(target));
}

function mayRun(frame: Frame, { stops, traits }: Summary, effects: ReadonlySet<Trait> = traits): void {
  frame.inherit(effects);
  if (stops) frame.mayExit('stopped');
}

/** glue and its like evaluate what stands in braces. */
function mayInterpolate(frame: Frame, { value }: Passed): void {
  if (value?.kind !== 'literal' || typeof value.value !== 'string') return;
  for (const [code] of value.value.matchAll(/\{[^{}]*\}/g)) {
    for (const [name] of code.matchAll(/[\p{L}.][\p{L}\d._]*/gu)) frame.mayRead(name);
  }
}

function evaluateArgument(frame: Frame, arg: Passed, reception: Reception, mayBeRead: boolean): Value | undefined {
  const { value: code } = arg;
  if (arg.evaluated || !code) return arg.evaluated ?? OTHER;
  if (reception.masked) return evaluateMasked(frame, code) ?? OTHER;
  if (reception.captured) captureNames(frame, code);
  if (reception.forced && reception.touched) return frame.evaluate(code);
  if (reception.touched || mayBeRead) return frame.maybe(() => frame.evaluate(code));
  // `missing()` sees through a chain of formals without evaluating any.
  const index = code.kind === 'name' ? frame.promiseOf(code.name) : undefined;
  const steps = reception.roles.get(ArgProp.Presence);
  if (index !== undefined && steps !== undefined) frame.giveFormalRole(index, ArgProp.Presence, steps);
  return OTHER;
}

function giveRoles(frame: Frame, { value: code }: Passed, value: Value, { roles }: Reception): void {
  for (const [bit, steps] of roles) {
    frame.giveRole(value, bit, steps);
    if (code?.kind === 'name') frame.mention(code.name, bit);
  }
}

interface Evaluated {
  readonly values: ReadonlyMap<Passed, Value | undefined>;
  readonly callbacks: readonly Target[];
  /** What any one argument may leave behind. */
  readonly after: State | undefined;
}

/** The functions among an argument's values that the callee may call. */
function callbacksIn(frame: Frame, { value }: Passed, { roles }: Reception, opaque: boolean): readonly Target[] {
  if (!value) return [];
  if (!roles.has(ArgProp.Callee))
    return opaque && value.kind !== 'literal' ? frame.program.targets.of(value).filter(isSource) : [];
  if (value.kind === 'literal') frame.mayRead(nameOrString(value) ?? '', ArgProp.Callee);
  return frame.program.targets.of(value);
}

function evaluateEach(
  frame: Frame,
  node: CallExpr,
  args: readonly Passed[],
  callees: Callee[],
  unordered: boolean,
): Evaluated {
  const values = new Map<Passed, Value | undefined>();
  const callbacks: Target[] = [];
  const entry = frame.state;
  const opaque = callees.some(({ summary }) => summary === frame.program.summaryOf('unknown'));
  const mayDefer = opaque || callees.some(({ steps }) => steps > 0);
  let [forced, early, completes] = [entry?.forced ?? NO_FORMALS, entry?.forced ?? NO_FORMALS, true];
  let after = unordered ? undefined : entry;
  for (const arg of args) {
    // Where the callee picks the order, any argument may be the first, also one that leaves the function.
    frame.state = unordered ? entry : after;
    const reception = receptionOf(arg, callees);
    const isDot = Boolean(node.pipe?.bindsDot) && arg.value === node.pipe?.input;
    const value = evaluateArgument(frame, arg, reception, isDot);
    values.set(arg, value);
    if (value) giveRoles(frame, arg, value, reception);
    callbacks.push(...callbacksIn(frame, arg, reception, opaque));
    // A promise that the callee keeps may make its assignments long after the call.
    if (arg.value && mayDefer && reception.touched && !reception.forced) {
      for (const name of frame.program.bindings.assignedIn(arg.value)) frame.mayAssignLater(name);
    }
    completes &&= frame.state !== undefined;
    after = unordered ? joinStates(after, frame.state) : frame.state;
    forced |= frame.state?.forced ?? NO_FORMALS;
    if (reception.early) early |= frame.state?.forced ?? NO_FORMALS;
  }
  if (after) frame.maySignal({ ...after, forced: early });
  frame.state = completes && after ? { ...after, forced, secured: after.secured | forced } : undefined;
  return { values, callbacks, after };
}

function evaluateArguments(frame: Frame, node: CallExpr, args: readonly Passed[], callees: Callee[]): Evaluated {
  const active = args.filter(({ value, evaluated }) => value && !evaluated && value.kind !== 'literal');
  const isOperator = node.form === 'operator' && callees.every(({ steps }) => steps === 0);
  if (active.length < 2 || isOperator) return evaluateEach(frame, node, args, callees, false);
  // One argument's assignment may come before another's read, so each starts from what any of them may leave.
  const entry = frame.state;
  const first = (frame.state = joinStates(entry, frame.settled.get(node)));
  const evaluated = evaluateEach(frame, node, args, callees, true);
  const blurred = joinStates(first, evaluated.after);
  if (sameState(first, blurred)) return evaluated;
  frame.settled.set(node, blurred);
  frame.state = blurred;
  return evaluateEach(frame, node, args, callees, true);
}

function resultOf(frame: Frame, { summary, receivers, steps }: Callee, { values }: Evaluated): Value | undefined {
  const { result, aliased } = summary;
  if (!result) return undefined;
  let inputs = NO_FORMALS;
  let same: Value | undefined;
  for (const [arg, value] of values) {
    inputs |= value?.inputs ?? NO_FORMALS;
    const places = receivers.get(arg) ?? [];
    if (places.length === 1 && places[0] === aliased && summary.names[aliased ?? -1] !== '...') same = value;
  }
  const distance = steps + (result.formals.get(aliased ?? -1) ?? 0);
  const value = same ? traced(same, distance, frame.program.maxSteps) : OTHER;
  // A built-in that only runs an expression, as `suppressWarnings` does, leaves its visibility alone.
  const runsIt = steps === 0 && summary.names[aliased ?? -1] === 'expr';
  return { ...value, inputs, invisible: result.invisible || (runsIt && value.invisible) };
}

const calleesOf = (frame: Frame, args: readonly Passed[], targets: readonly Target[]): Callee[] =>
  targets.map((target) => {
    const summary = frame.program.summaryOf(target);
    return { summary, receivers: receiversOf(summary.names, args), steps: isSource(target) ? 1 : 0 };
  });

/** The first argument, if every callee evaluates it as ordinary code. */
export function surelyEvaluatedInput(frame: Frame, { callee, args }: CallExpr): Expr | undefined {
  const [first] = args;
  const reception = first && receptionOf(first, calleesOf(frame, args, frame.program.targets.of(callee)));
  return reception?.forced && reception.touched && !reception.masked ? first?.value : undefined;
}

export function applyTargets(
  frame: Frame,
  node: CallExpr,
  args: readonly Passed[],
  targets: readonly Target[],
): Value | undefined {
  const callees = calleesOf(frame, args, targets);
  // What a callee does to this frame may happen before it looks at its arguments.
  for (const { summary } of callees) if (summary.traits.has('reaches-caller')) frame.inherit(summary.traits);
  const evaluated = evaluateArguments(frame, node, args, callees);
  if (!frame.state) return undefined;
  const rows = targets.filter(isRow).filter(({ model }) => !model.intrinsic);
  if (targets.includes('unknown') || rows.some((row) => hasEffect(row, 'throws'))) {
    for (const arg of args) mayInterpolate(frame, arg);
  }
  // A formula that is made from text looks its variables up in this frame.
  const evaluatesText = rows.some((row) => hasEffect(row, 'eval'));
  if (evaluatesText || (rows.length > 0 && frame.program.isFormula(node))) frame.mayReadAny();
  // `load()` binds whatever its file holds.
  if (rows.some((row) => hasEffect(row, 'scope') && hasEffect(row, 'reads'))) frame.mayAssignAny();
  mayCall(frame, evaluated.callbacks);
  for (const callee of callees) mayRun(frame, callee.summary, effectsOfCall(callee));
  const result = callees.map((callee) => resultOf(frame, callee, evaluated)).reduce(joinValues);
  if (!result) frame.state = undefined;
  return result;
}
