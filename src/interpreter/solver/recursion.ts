/**
 * One call of a function or script stands for all deeper ones of a recursion. Its arguments, result and effects are
 * widened until they cover those of the calls that it makes. Functions that call one another are solved together, or
 * their passes would multiply.
 */
import { join, leq, type Shape, UNREACHABLE } from '../../../lattice/index.js';
import type { Expr, FunctionExpr, Script } from '../../flowr/syntax.js';
import { addsNothing, afterPossibleWrite, joinCells } from '../state/cells.js';
import type { Context } from '../state/context.js';
import { pointsInto } from '../state/handles.js';
import { afterSome, NO_FINDINGS, type Writes } from '../state/log.js';
import type { RecursionGroup, RecursionHead } from '../state/memo.js';
import type { Argument, Scope } from '../state/scope.js';
import { iterate } from './fixpoint.js';
import { mixed, openAlternatives } from '../trace.js';

export interface RecursiveCall {
  readonly callee: FunctionExpr | Script;
  readonly scope: Scope;
  readonly site: Expr;
  /** All evaluated, and in an order that depends only on their names. */
  readonly args: readonly Argument[];
  /** Runs the callee's body once. */
  readonly run: RecursionHead['run'];
}

function addCall({ calls, group }: RecursionHead, args: readonly Argument[]): void {
  const layout = args.map((arg) => `${arg.name ?? '...'}${+arg.mayBeMissing}`).join();
  const known = calls.get(layout);
  for (const { trace } of args) if (trace) group.pool.options.push(trace);
  const trace = group.pool.options.length > 0 ? mixed([group.pool]) : undefined;
  if (known && args.every((arg, i) => leq(arg.shape, known[i]?.shape ?? UNREACHABLE))) return;
  calls.set(
    layout,
    args.map((arg, i) =>
      Object.assign(arg.withValue(group.ascend(known?.[i]?.shape ?? UNREACHABLE, arg.shape)), { trace }),
    ),
  );
  group.grew = true;
}

function addWrites(group: RecursionGroup, writes: Writes): void {
  for (const [variable, cell] of writes) {
    const [isNew, known] = [!group.writes.has(variable), group.writes.get(variable)];
    const wider = known && cell ? joinCells(known, cell, group.ascend) : isNew ? cell : afterPossibleWrite(known, cell);
    group.grew ||= wider ? !addsNothing(known, wider) : isNew;
    if (cell?.trace) group.pool.options.push(cell.trace);
    group.writes.set(variable, wider?.trace ? { ...wider, trace: mixed([group.pool]) } : wider);
  }
}

function solve(cx: Context, group: RecursionGroup, site: Expr): void {
  const { flow } = cx;
  const start = flow.store;
  iterate(cx, site, (ascend) => {
    group.grew = false;
    group.ascend = ascend;
    // A head that joins on the way is taken in the same pass.
    for (const head of group.heads.values()) {
      for (const args of [...head.calls.values()]) {
        flow.path = afterSome(start, group.writes);
        const run = (): Shape => head.run(args);
        const { value: outcome, log } = flow.attempt(
          () => flow.tracer?.apart(run) ?? ([run()] as const),
          group.boundary.id,
        );
        const [value, trace] = outcome;
        if (trace) group.pool.options.push(trace);
        // A joined call is no real calling context.
        flow.keep(log, NO_FINDINGS);
        addWrites(group, log.writes());
        group.grew ||= !leq(value, head.result);
        head.result = ascend(head.result, value);
      }
    }
    return group.grew;
  });
  flow.path = start;
}

function addHead({ memo }: Context, group: RecursionGroup, { callee, scope, run }: RecursiveCall): RecursionHead {
  const head: RecursionHead = { scope, run, group, calls: new Map(), result: UNREACHABLE };
  group.heads.set(callee, head);
  memo.recursions.set(callee, head);
  return head;
}

function solveAnew(cx: Context, call: RecursiveCall): RecursionHead {
  const { flow, memo } = cx;
  const group: RecursionGroup = {
    boundary: flow.newScope(undefined),
    heads: new Map(),
    writes: new Map(),
    ascend: join,
    grew: true,
    pool: openAlternatives(),
  };
  const [head, outer] = [addHead(cx, group, call), memo.recursionGroup];
  addCall(head, call.args);
  memo.recursionGroup = group;
  try {
    solve(cx, group, call.site);
  } finally {
    memo.recursionGroup = outer;
    for (const callee of group.heads.keys()) memo.recursions.delete(callee);
  }
  return head;
}

/** Whether the call needs nothing that the group's own passes make, and drop. */
const fitsIn = ({ boundary }: RecursionGroup, { scope, args }: RecursiveCall): boolean =>
  scope.id < boundary.id && !args.some(({ shape }) => pointsInto(shape, boundary.id));

export function recurse(cx: Context, call: RecursiveCall): Shape {
  const { flow, memo } = cx;
  const group = memo.recursionGroup;
  let head = memo.recursions.get(call.callee) ?? (group && fitsIn(group, call) ? addHead(cx, group, call) : undefined);
  if (head) {
    // The answer is provisional, so no call within the recursion may be remembered. Those around it may.
    flow.dependsOnCaller(head.group.boundary);
    addCall(head, call.args);
  } else {
    head = solveAnew(cx, call);
  }
  for (const [variable, cell] of head.group.writes) flow.writeWeakly(variable, cell);
  // The pool has lost how its traces are put together, which only the code still tells.
  for (const node of 'kind' in call.callee ? [call.callee] : call.callee.body)
    if (flow.tracer) head.group.pool.options.push({ kind: 'written', node });
  flow.tracer?.give(mixed([head.group.pool]));
  if (head.result.kind === 'unreachable') flow.alive = false;
  return head.result;
}
