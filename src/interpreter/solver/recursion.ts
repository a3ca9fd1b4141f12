/**
 * One call of a function or script stands for all deeper ones of a recursion. Its arguments, result and effects are
 * widened until they cover those of the calls that it makes.
 */
import { join, leq, type Shape, UNREACHABLE } from '../../../lattice/index.js';
import type { Expr, FunctionExpr, Script } from '../../flowr/syntax.js';
import { addsNothing, afterPossibleWrite, joinCells } from '../state/cells.js';
import type { Context } from '../state/context.js';
import { afterSome, NO_FINDINGS, type Writes } from '../state/log.js';
import type { RecursionHead } from '../state/memo.js';
import type { Argument, Scope } from '../state/scope.js';
import { iterate } from './fixpoint.js';

export interface RecursiveCall {
  readonly callee: FunctionExpr | Script;
  readonly scope: Scope;
  readonly site: Expr;
  /** All evaluated, and in an order that depends only on their names. */
  readonly args: readonly Argument[];
  /** Runs the callee's body once. */
  readonly run: (args: readonly Argument[]) => Shape;
}

function addCall(head: RecursionHead, args: readonly Argument[]): void {
  const layout = args.map((arg) => `${arg.name ?? '...'}${+arg.mayBeMissing}`).join();
  const known = head.calls.get(layout);
  if (known && args.every((arg, i) => leq(arg.shape, known[i]?.shape ?? UNREACHABLE))) return;
  head.calls.set(
    layout,
    args.map((arg, i) => arg.withValue(head.ascend(known?.[i]?.shape ?? UNREACHABLE, arg.shape))),
  );
  head.grew = true;
}

function addWrites(head: RecursionHead, writes: Writes): void {
  for (const [variable, cell] of writes) {
    const known = head.writes.get(variable);
    const wider =
      known && cell
        ? joinCells(known, cell, head.ascend)
        : head.writes.has(variable)
          ? afterPossibleWrite(known, cell)
          : cell;
    head.grew ||= wider ? !addsNothing(known, wider) : !head.writes.has(variable);
    head.writes.set(variable, wider);
  }
}

function solve(cx: Context, head: RecursionHead, { site, run }: RecursiveCall): void {
  const { flow } = cx;
  const start = flow.store;
  iterate(cx, site, (ascend) => {
    head.grew = false;
    head.ascend = ascend;
    for (const args of [...head.calls.values()]) {
      flow.path = afterSome(start, head.writes);
      const { value, log } = flow.attempt(() => run(args), head.boundary.id);
      // A joined call is no real calling context.
      flow.keep(log, NO_FINDINGS);
      addWrites(head, log.writes());
      head.grew ||= !leq(value, head.result);
      head.result = ascend(head.result, value);
    }
    return head.grew;
  });
  flow.path = start;
}

export function recurse(cx: Context, call: RecursiveCall): Shape {
  const { flow, memo } = cx;
  let head = memo.recursions.get(call.callee);
  if (head) {
    // The answer is provisional, so no call within the recursion may be remembered. Those around it may.
    flow.dependsOnCaller(head.boundary);
    addCall(head, call.args);
  } else {
    const boundary = flow.newScope(undefined);
    head = {
      scope: call.scope,
      boundary,
      calls: new Map(),
      writes: new Map(),
      result: UNREACHABLE,
      ascend: join,
      grew: true,
    };
    addCall(head, call.args);
    memo.recursions.set(call.callee, head);
    try {
      solve(cx, head, call);
    } finally {
      memo.recursions.delete(call.callee);
    }
  }
  for (const [variable, cell] of head.writes) flow.writeWeakly(variable, cell);
  if (head.result.kind === 'unreachable') flow.alive = false;
  return head.result;
}
