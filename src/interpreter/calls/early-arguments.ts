/** R evaluates an argument when it is first read. Where the moment cannot matter, doing so at the call allows summaries. */
import type { Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Context } from '../state/context.js';
import type { Log } from '../state/log.js';
import type { ClosureCall } from '../state/memo.js';
import type { Argument, Variable } from '../state/scope.js';
import { earlyFormals, namesIn } from '../state/syntax-facts.js';

/** Gives the arguments that it has evaluated. If the moment turns out to matter, all stay promises. */
function evaluateEarly(cx: Context, { closure, args }: ClosureCall, named: ReadonlyMap<string, Argument>): Argument[] {
  const early = earlyFormals(closure.fn, cx.models);
  const chosen = new Set<Argument>();
  for (const [formal, arg] of named) if (early.has(formal)) chosen.add(arg);
  const pending = args.filter((arg) => !arg.value && (chosen.has(arg) || arg.code?.expr.kind === 'literal'));
  if (pending.length === 0 || pending.some(({ code }) => code && cx.memo.lazyArguments.has(code.expr))) return [];
  const { flow } = cx;
  const { store, nextScopeId } = flow;
  const stretch = cx.visits?.enter(cx);
  const { value: values, log } = flow.attempt(() => pending.map((arg) => arg.compute()));
  cx.visits?.leave(stretch);
  if (!flow.alive || log.dependsOnTiming || !log.staysWithin(nextScopeId)) {
    keepLazy(cx, pending);
    flow.path = store;
    return [];
  }
  if (stretch) stretch.early = true;
  flow.keep(log);
  for (const [i, arg] of pending.entries()) arg.value = values[i];
  return pending;
}

function keepLazy(cx: Context, args: readonly Argument[]): void {
  for (const arg of args) {
    arg.value = undefined;
    if (arg.code && arg.code.expr.kind !== 'literal') cx.memo.lazyArguments.add(arg.code.expr);
  }
}

/** Whether the call has changed a variable that one of the arguments names, as a script that it sources may. */
function changesArguments(log: Log, args: readonly Argument[]): boolean {
  if (log.oldestWrite >= log.boundary) return false;
  const isNamed = ({ name, scope }: Variable): boolean =>
    args.some(
      ({ code }) =>
        code &&
        code.expr.kind !== 'literal' &&
        namesIn(code.expr).has(name) &&
        code.scope.find((outer) => outer === scope),
    );
  return [...log.writes().keys()].some(isNamed);
}

const isPlace = (expr: Expr | undefined): boolean =>
  expr?.kind === 'name' || (isCallTo(expr, '$', '[[') && isPlace(expr.args[0]?.value));

export function withEarlyArguments(
  cx: Context,
  call: ClosureCall,
  named: ReadonlyMap<string, Argument>,
  run: () => Shape,
): Shape {
  const { flow } = cx;
  const start = flow.store;
  const early = evaluateEarly(cx, call, named);
  if (early.length === 0) return run();
  const { value, log } = flow.attempt(run, flow.nextScopeId);
  // A change by reference reaches a table that is handed on by its name, whenever that is evaluated.
  const exposed = log.oldestChangedTable < Infinity ? early.filter(({ code }) => !isPlace(code?.expr)) : early;
  if (!changesArguments(log, exposed)) {
    flow.keep(log);
    return value;
  }
  keepLazy(cx, early);
  flow.path = start;
  return run();
}
