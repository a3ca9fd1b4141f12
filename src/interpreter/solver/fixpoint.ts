/**
 * The one routine by which loops, retries, recursion and scripts that source themselves are solved.
 *
 * Why it ends: a pass is repeated only if it enlarged a part of the state that existed when the routine began, and those
 * parts are finitely many. Widening lets each grow a few times; after `MAX_PASSES`, or once the budget is spent, one that
 * grows is `unknown` at once, and stays so. Whether a variable is bound, and the session's settings, have no long chains.
 * What the passes cost together is bounded by the budget: once that is exhausted, each only skims its code.
 */
import { join, leq, MAX_FRESH_DEPTH, MAX_PASSES, type Shape, UNREACHABLE, widen } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { addsNothing, type Ascend, joinStores, mergeStores } from '../state/cells.js';
import { type Context, pastBound } from '../state/context.js';
import { afterSome, NO_FINDINGS } from '../state/log.js';
import type { Cell, Store } from '../state/scope.js';

/** How values grow from one pass to the next: by a join first, then by widening, and at last to `unknown`. */
function ascentAt(cx: Context, subject: Expr, pass: number): Ascend {
  if (pass < MAX_PASSES && !(cx.budget.spent && pass > 1)) return pass === 0 ? join : widen;
  const givenUp = (): Shape => pastBound(cx, subject, 'a loop or recursion that did not settle within the budget');
  return (a, b) => (a.kind === 'unreachable' ? b : leq(b, a) ? a : join(a.kind === 'unknown' ? a : givenUp(), b));
}

/** Repeats `pass` until it gives false. Only the last pass has seen all that can happen, so only its findings hold. */
export function iterate(
  cx: Context,
  subject: Expr,
  pass: (ascend: Ascend, isFirst: boolean) => boolean,
  widensAtOnce = false,
): void {
  const { flow, budget } = cx;
  budget.solving(() => {
    for (let count = 0; ; count++) {
      const ascend = ascentAt(cx, subject, widensAtOnce ? count + 1 : count);
      const { value: grew, log } = flow.attempt(() => pass(ascend, count === 0));
      flow.keep(log, grew ? NO_FINDINGS : log.findings);
      if (!grew) return;
    }
  });
  if (budget.depth === 0) cx.memo.loopGrowth.clear();
}

/**
 * Runs `body` from the current state until the state in which it starts covers the one in which it ends, and gives that
 * start. The flow is left at the end of the last pass. `body` returns true to ask for another pass.
 */
export function fixpoint(cx: Context, subject: Expr, body: (ascend: Ascend) => boolean, widensAtOnce = false): Store {
  const { flow } = cx;
  const firstNewScope = flow.nextScopeId;
  let head = flow.store;
  const pass = (ascend: Ascend, isFirst: boolean): boolean => {
    flow.path = head;
    const { tracer } = flow;
    const moment = tracer ? (tracer.latestPass = ++flow.moment) : 0;
    let grew = body(ascend);
    if (!flow.alive) return false;
    // Every pass makes its scopes anew. They matter only if an older variable points to them, which so keeps changing
    // until it may be any. Origins do not flow from variable to variable, so one more pass carries them to every use.
    head = joinStores(head, flow.store, ascend, (before, after) => {
      if (after.variable.scope.id >= firstNewScope) return;
      tracer?.carry(after, moment);
      grew ||= !addsNothing(before, after) || (isFirst && before?.origins !== after.origins);
    });
    return grew;
  };
  iterate(cx, subject, pass, widensAtOnce);
  return head;
}

/** Starts from what the subject's passes added the last time: else the passes would multiply with every level of a nest. */
export function resumedFixpoint(
  cx: Context,
  subject: Expr,
  body: (ascend: Ascend) => boolean,
  widensAtOnce = false,
): Store {
  const { flow, memo } = cx;
  const start = flow.store;
  const earlier = (memo.loopGrowth.get(subject) ?? []).filter(({ variable }) => flow.exists(variable.scope));
  flow.store = afterSome(start, new Map(earlier.map((cell) => [cell.variable, cell])));
  const head = fixpoint(cx, subject, body, widensAtOnce);
  const growth: Cell[] = [];
  mergeStores(start, head, (before, after) => (after && growth.push(after), before));
  memo.loopGrowth.set(subject, growth);
  return head;
}

/** Runs `body` as if any number of times, and joins its values. */
export function repeatedly(cx: Context, subject: Expr, body: (soFar: Shape) => Shape): Shape {
  if (!cx.flow.alive) return UNREACHABLE;
  let value: Shape = UNREACHABLE;
  const solve = cx.budget.depth > MAX_FRESH_DEPTH ? resumedFixpoint : fixpoint;
  cx.flow.path = solve(cx, subject, (ascend) => {
    const previous = value;
    const next = body(previous);
    // A body that does not look at the earlier values gives the same again, unless the state has changed.
    value = body.length === 0 ? join(previous, next) : ascend(previous, next);
    return body.length > 0 && !leq(next, previous);
  });
  return value;
}
