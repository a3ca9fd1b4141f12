/** One run of a function of the source: its frame, its formals and their promises, and its clean-up. */
import { join, type Shape, unknown, UNREACHABLE } from '../../../lattice/index.js';
import type { Parameter } from '../../flowr/syntax.js';
import { matchArguments, type Matching } from '../../models/signature.js';
import { codeArgument } from '../semantics/arguments.js';
import { newCell } from '../semantics/binding.js';
import { force } from '../semantics/lookup.js';
import { inReturnScope, maybe, probe } from '../solver/paths.js';
import { summarise } from '../solver/summaries.js';
import { cellOf } from '../state/cells.js';
import { at, type Context, loosenClosures, stamped } from '../state/context.js';
import { pin, pointsInto } from '../state/handles.js';
import type { ClosureCall } from '../state/memo.js';
import { Argument, type Closure, type Frame, type Scope, spreadArgument } from '../state/scope.js';
import { formalsOf } from '../state/syntax-facts.js';
import { identify } from '../state/tables.js';
import { charge, invocationOf } from './call-keys.js';
import { oneOf } from '../trace.js';

/** One argument that stands for any of these. */
export const spreadOf = (args: readonly Argument[], like = spreadArgument(UNREACHABLE)): Argument =>
  Object.assign(like.withValue(args.map((arg) => arg.shape).reduce(join)), {
    trace: args[0]?.trace && oneOf(args.map(({ trace }) => trace)),
  });

/** Unlike `matchArguments`, keeps an argument of unknown number out of the positions. */
export function matchFormals({ fn }: Closure, args: readonly Argument[]): Matching<Argument> & { spread?: Argument } {
  const formals = formalsOf(fn);
  const at = args.findIndex((arg) => arg.spread);
  if (at < 0) return matchArguments(formals, args);
  const loose = (arg: Argument, i: number): boolean => arg.spread || (i > at && !arg.name);
  const matching = matchArguments(
    formals,
    args.filter((arg, i) => !loose(arg, i)),
  );
  const spread = spreadOf(args.filter(loose), args[at]);
  return { ...matching, dots: [...matching.dots, spread], spread };
}

/** Gives a promise a cell of its own, so that it is evaluated once however many formals it is handed on to. */
function shared(cx: Context, scope: Scope, arg: Argument, position: number): Argument {
  if (arg.value) return arg;
  const variable = scope.variable(`\0argument ${position}`);
  cx.flow.refine({ ...cx.flow.cell(variable, UNREACHABLE), promise: arg });
  return arg.again(() => {
    const cell = cx.flow.read(scope, variable.name);
    return cell ? force(cx, cell) : unknown('an argument of a call that is no longer tracked');
  });
}

function bindFormal(
  cx: Context,
  scope: Scope,
  frame: Frame,
  { name, default: fallback }: Parameter,
  spread?: Argument,
): void {
  const definition = cx.recorder.definition(name.name, 'parameter', name, frame.closure.fn);
  const variable = scope.variable(name.name);
  const given = frame.byFormal.get(name.name);
  const arg = given?.empty ? undefined : given;
  const value = name.name === '...' ? unknown('`...` stands for any number of arguments') : (arg ?? spread)?.value;
  const missing = arg ? arg.mayBeMissing && 'maybe' : spread ? 'maybe' : name.name !== '...' || frame.dots.length === 0;
  const cell = value
    ? newCell(cx, variable, stamped(cx, value, name), definition)
    : cx.flow.cell(variable, UNREACHABLE, [definition]);
  const late = arg ? (value ? undefined : arg) : fallback && codeArgument(cx, fallback, scope);
  const promise =
    late &&
    new Argument(name.name, late.code, () => {
      const forced = identify(cx, late.compute(), variable);
      cx.recorder.defined(definition, forced, frame.context);
      return forced;
    });
  if (!value && !promise)
    cx.recorder.defined(definition, unknown(`argument \`${name.name}\` is missing`), frame.context);
  const trace = cx.flow.tracer && oneOf([(arg ?? spread)?.trace, late?.trace]);
  cx.flow.refine({ ...cell, promise, missing, trace });
}

/** What is passed but never read still has a shape, and may hold steps. */
function probeUnread(cx: Context, scope: Scope, frame: Frame): void {
  const unread = frame.closure.fn.parameters.flatMap(({ name }) => {
    const cell = cellOf(cx.flow.store, scope.variable(name.name));
    const [definition] = cx.recorder.at(name).definitions ?? [];
    return definition?.shape.kind === 'unreachable' || (cell?.promise && cell.shape.kind === 'unreachable')
      ? [{ name, cell, definition }]
      : [];
  });
  for (const { name, cell, definition } of unread) {
    const arg = frame.byFormal.get(name.name);
    const value = probe(cx, () => (cell?.promise ?? arg)?.compute() ?? UNREACHABLE);
    if (definition)
      cx.recorder.defined(
        definition,
        value.kind === 'unreachable' ? unknown('an argument that is never evaluated') : value,
        frame.context,
      );
  }
}

function runBody(cx: Context, scope: Scope, frame: Frame): Shape {
  const start = cx.flow.store;
  let result = inReturnScope(cx, scope, () => cx.evaluate(frame.closure.fn.body, scope));
  const { path: end, stoppedBy } = cx.flow;
  // After an error the frame is still cleaned up; a guard further out learns of those writes from its log.
  cx.flow.path = end ?? start;
  for (const [expr, variable] of frame.onExit) {
    const due = cellOf(cx.flow.store, variable);
    // A `return` in it replaces the result, and even an error.
    const cleanUp = (): Shape => inReturnScope(cx, scope, () => (cx.evaluate(expr, scope), result));
    result = due && !due.partial && end ? cleanUp() : join(result, maybe(cx, cleanUp));
  }
  probeUnread(cx, scope, frame);
  for (const closure of frame.closures) cx.unreached.leavesFrame(closure, cx.flow.store);
  if (!end && result.kind === 'unreachable') [cx.flow.alive, cx.flow.stoppedBy] = [false, stoppedBy];
  return result;
}

/** Runs the body in a new frame. */
export function activate(cx: Context, call: ClosureCall): Shape {
  const { closure, site, context, dispatch } = call;
  const { flow, position } = cx;
  const startedAt = cx.budget.total;
  const firstScopeId = flow.nextScopeId;
  cx.budget.spend(cx.budget.limits.perCall);
  let scope!: Scope;
  const { value: result, log } = summarise(cx, invocationOf(call), () => {
    scope = flow.newScope(closure.scope);
    const args = call.args.map((arg, i) => shared(cx, scope, arg, i));
    const { named: byFormal, dots, spread } = matchFormals(closure, args);
    const caller = site.direct ? site.scope : undefined;
    const frame: Frame = { closure, context, args, byFormal, dots, caller, dispatch, onExit: new Map(), closures: [] };
    const activation = { scope, closure, site: site.node, caller: position.activation, author: position.author };
    scope.frame = frame;
    cx.unreached.called(closure.fn);
    return at(cx, { ...position, activation, author: activation, chain: context, depth: position.depth + 1 }, () => {
      for (const parameter of closure.fn.parameters) bindFormal(cx, scope, frame, parameter, spread);
      return runBody(cx, scope, frame);
    });
  });
  loosenClosures(cx, result);
  if (log.tiedTo === cx.memo.recursionGroup?.boundary.id) cx.memo.onCycle.add(closure.fn);
  if (!scope.pinned || (log.staysWithin(firstScopeId) && !pointsInto(result, firstScopeId))) flow.drop(scope);
  else for (const { code, value } of call.args) if (code && !value) pin(code.scope);
  charge(cx, closure.fn, cx.budget.total - startedAt);
  return result;
}
