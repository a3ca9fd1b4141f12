/** Calls to functions of the source: each is replayed, followed, solved as a recursion, or left for later. */
import { MAX_ACTIVE_CALLS, MAX_CALL_DEPTH, type Shape, unknown } from '../../../lattice/index.js';
import type { Matching } from '../../models/signature.js';
import { unusedArgument } from '../semantics/arguments.js';
import { forgetAll } from '../semantics/binding.js';
import { forgetEffects } from '../semantics/unfollowed.js';
import { escapeLater } from '../semantics/unknown-calls.js';
import { maybe, probe } from '../solver/paths.js';
import { recurse } from '../solver/recursion.js';
import { replay } from '../solver/summaries.js';
import { type Activation, activations, type Context, escapeClosure, pastBound } from '../state/context.js';
import { handlesIn, pointsInto } from '../state/handles.js';
import type { ClosureCall } from '../state/memo.js';
import { contextOf } from '../state/recorder.js';
import { type Argument, type Closure, type Dispatch, Scope, type Site } from '../state/scope.js';
import { formalsOf, sizeOf } from '../state/syntax-facts.js';
import { forgetColumns } from '../state/tables.js';
import { generalized, invocationOf } from './call-keys.js';
import { withEarlyArguments } from './early-arguments.js';
import { activate, matchFormals, spreadOf } from './frames.js';

function noteSources(cx: Context, { closure, site }: ClosureCall, { named, dots }: Matching<Argument>): void {
  // What `lapply` passes comes from its own arguments.
  const written =
    site.node.kind === 'call'
      ? site.node.args.flatMap(({ value }) => (value && value.kind !== 'function' ? value : []))
      : [];
  for (const { name, default: fallback } of closure.fn.parameters) {
    const { sources } = cx.recorder.definition(name.name, 'parameter', name, closure.fn);
    const passed = name.name === '...' ? dots : [named.get(name.name)];
    for (const arg of passed) {
      for (const source of arg ? (arg.code ? [arg.code.expr] : written) : fallback ? [fallback] : [])
        sources.add(source);
    }
  }
}

/** The call is not followed: its function is analysed later, for any arguments. */
function abandon(cx: Context, { closure, args, site }: ClosureCall, why: string): Shape {
  const lost = pastBound(cx, site.node, why);
  escapeClosure(cx, closure);
  for (const arg of args) {
    const value = arg.value ?? maybe(cx, () => arg.shape);
    cx.flow.tracer?.give(arg.trace);
    escapeLater(cx, value);
    forgetColumns(cx, value);
    for (const handle of handlesIn(value)) if (handle instanceof Scope) forgetAll(cx, handle, why, site.node);
  }
  forgetEffects(cx, [closure.fn], { ...site, scope: closure.scope }, lost, true);
  return lost;
}

/** The first few levels of a recursion are followed like any other call. */
function isRecursive(cx: Context, { closure, site }: ClosureCall): boolean {
  const callers = activations(cx, 'author');
  const active = callers.filter((activation) => activation.closure.fn === closure.fn);
  const same = active.filter((activation) => activation.closure.scope === closure.scope);
  const { recursions, recursionGroup, onCycle } = cx.memo;
  for (const one of callers.slice(0, callers.indexOf(active[0] as Activation) + 1)) onCycle.add(one.closure.fn);
  // The paths among many such functions are too many to follow one by one.
  if (onCycle.has(closure.fn) && (recursionGroup !== undefined || cx.budget.tight)) return true;
  if (recursions.has(closure.fn) || active.length >= MAX_ACTIVE_CALLS.ofFunction) return true;
  return same.length >= MAX_ACTIVE_CALLS.ofClosure || same.some((activation) => activation.site === site.node);
}

/** One named, evaluated argument per formal that is given, and one for all of `...`. */
function normalized(cx: Context, { closure, args }: ClosureCall): Argument[] {
  const forced = args.map((arg) => {
    const value = arg.value ?? maybe(cx, () => arg.compute());
    return arg.empty ? arg : arg.withValue(value);
  });
  const { named, dots } = matchFormals(closure, forced);
  const given = [...named].filter(([, arg]) => !arg.empty).sort(([a], [b]) => (a < b ? -1 : 1));
  const rest = dots.length > 0 ? [spreadOf(dots)] : [];
  return [...given.map(([formal, arg]) => arg.withValue(arg.shape, formal)), ...rest];
}

function callRecursive(cx: Context, call: ClosureCall): Shape {
  const { fn, scope } = call.closure;
  const head = cx.memo.recursions.get(fn);
  if (head && head.scope !== scope) return abandon(cx, call, 'a recursion through closures of several calls');
  const args = normalized(cx, call);
  if (head && args.some((arg) => pointsInto(arg.shape, head.group.boundary.id))) {
    abandon(cx, call, 'a recursive call that is handed a closure or environment of its caller');
  }
  const run = (wider: readonly Argument[]): Shape => activate(cx, { ...call, args: wider });
  return recurse(cx, { callee: fn, scope, site: call.site.node, args, run });
}

function follow(cx: Context, call: ClosureCall): Shape {
  const general = generalized(cx, call);
  const remembered = replay(cx, invocationOf(general));
  if (remembered) return remembered;
  if (cx.position.depth >= MAX_CALL_DEPTH) return abandon(cx, call, `a call more than ${MAX_CALL_DEPTH} levels deep`);
  return cx.budget.contain(call.site.node, sizeOf(call.closure.fn), () => {
    if (cx.budget.spent) return abandon(cx, call, 'a call that the analysis had no budget left to follow');
    return isRecursive(cx, call) ? callRecursive(cx, call) : activate(cx, general);
  });
}

export function callClosure(
  cx: Context,
  closure: Closure,
  args: readonly Argument[],
  site: Site,
  dispatch?: Dispatch,
): Shape {
  const { fn } = closure;
  cx.recorder.callsFunction(site.node, fn);
  const { tracer } = cx.flow;
  if (tracer) for (const arg of args) arg.trace ??= tracer.untraced;
  const matching = matchFormals(closure, args);
  const unused = matching.unused.find((arg) => !arg.empty);
  if (unused) {
    cx.flow.report(unusedArgument(cx, site.node, unused, formalsOf(fn)));
    for (const arg of args) probe(cx, () => arg.shape);
    return unknown('a call with an argument that the function does not take');
  }
  const context = contextOf(cx.position.chain, site.node, fn);
  const call = { closure, args, site, context, dispatch };
  noteSources(cx, call, matching);
  const run = (): Shape => withEarlyArguments(cx, call, matching.named, () => follow(cx, call));
  return tracer ? tracer.during(site.node.id, () => tracer.acting(undefined, run)) : run();
}
