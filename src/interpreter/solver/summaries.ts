/** Remembers a call or a sourced script by what it reads, and replays its result and its writes where that is the same. */
import {
  BUDGET,
  COSTLY_SUMMARY,
  equivalent,
  FREE_SUMMARY_READS,
  MAX_SUMMARIES,
  NULL,
  sameItems,
  type Shape,
  widen,
} from '../../../lattice/index.js';
import type { FunctionExpr, Script } from '../../flowr/syntax.js';
import type { CallContext } from '../facts.js';
import { afterPossibleWrite, cellOf, joinCells, withCell } from '../state/cells.js';
import { type Context, sessionOf } from '../state/context.js';
import type { Attempt } from '../state/flow.js';
import { pointsInto } from '../state/handles.js';
import type { Summary, SummaryWrite } from '../state/memo.js';
import type { Argument, Cell } from '../state/scope.js';
import { holdsOlderTable, identify, tablesMadeAgain } from '../state/tables.js';
import { isTable, operandOf, unseenWork } from '../state/unseen-work.js';
import { oneOf, type Trace } from '../trace.js';
import type { Tracer } from '../state/tracer.js';
import type { ReadSet } from '../state/log.js';

/** One run of a function or script. */
export interface Invocation {
  readonly callee: FunctionExpr | Script;
  /** Equal for those that differ at most in `values`. Absent for one that cannot be remembered. */
  readonly key: string | undefined;
  readonly values: readonly Shape[];
  readonly args?: readonly Argument[];
  readonly context: CallContext;
}

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a === b ||
  (a !== undefined &&
    b !== undefined &&
    !a.promise &&
    !b.promise &&
    a.partial === b.partial &&
    a.missing === b.missing &&
    a.setting === b.setting &&
    sameItems(a.origins, b.origins) &&
    equivalent(a.shape, b.shape));

/** Runs `body`, and remembers what it did unless that is tied to this very run of it. */
export function summarise(
  cx: Context,
  { callee, key, values, context }: Invocation,
  body: () => Shape,
): Attempt<Shape> {
  const { flow, budget, memo } = cx;
  const { store: start, nextScopeId: boundary, nextIdentity } = flow;
  const [session, version, startedAt] = [sessionOf(cx), cx.seen.version, budget.total + budget.saved];
  const spentBefore = budget.total;
  const stretch = cx.visits?.enter(cx);
  const { tracer } = flow;
  const madeBefore = tracer?.history.length;
  const run = (): { value: Attempt<Shape>; reads: ReadSet } => flow.watchReads(() => flow.attempt(body, boundary));
  const [{ value: outcome, reads }, trace] = tracer?.apart(run) ?? [run()];
  tracer?.give(trace);
  cx.visits?.leave(stretch);
  const { value: result, log } = outcome;
  flow.keep(log);
  if (key === undefined || log.tiedTo < boundary || log.oldestChangedTable < nextIdentity) return outcome;
  // In a chain of calls each inherits the reads of the next. Where those outnumber its work, running it again is cheaper.
  if (reads.cells.size > FREE_SUMMARY_READS + budget.total - spentBefore) return outcome;

  const writes = [...log.writes()].map(([variable, written]): SummaryWrite => {
    const after = flow.alive ? cellOf(flow.store, variable) : undefined;
    return { variable, before: cellOf(start, variable), after, written, sure: reads.isOwn(after) };
  });
  const cells = writes.flatMap(({ after, written }) => [after ?? [], written ?? []].flat());
  const isTied = (shape: Shape): boolean => pointsInto(shape, boundary) || holdsOlderTable(shape, nextIdentity);
  if (isTied(result) || cells.some(({ shape, promise }) => promise ?? isTied(shape))) return outcome;
  const summary: Summary = {
    key,
    values,
    session,
    version,
    reads: [...reads.cells.keys()].map((variable) => [variable, cellOf(start, variable)]),
    writes,
    result,
    findings: log.findings,
    context,
    work: budget.total + budget.saved - startedAt,
    stretch,
    traced: trace && { result: trace, makings: [...new Set(tracer?.history.slice(madeBefore))] },
  };
  memo.summaries.set(callee, [summary, ...(memo.summaries.get(callee) ?? []).slice(0, MAX_SUMMARIES - 1)]);
  return outcome;
}

function fits(cx: Context, summary: Summary, { key, values, context }: Invocation): boolean {
  const { store } = cx.flow;
  if (summary.key !== key || summary.version !== cx.seen.version || summary.session !== sessionOf(cx)) return false;
  // A finding names the calls that lead to it.
  if (summary.findings.length > 0 && summary.context !== context) return false;
  const isExact = ({ variable, before, sure }: SummaryWrite): boolean =>
    sure || sameCell(before, cellOf(store, variable));
  return (
    values.every((value, i) => equivalent(value, summary.values[i] as Shape)) &&
    summary.reads.every(([variable, cell]) => sameCell(cell, cellOf(store, variable))) &&
    (summary.work > COSTLY_SUMMARY || summary.writes.every(isExact))
  );
}

/** What a replayed call takes in, of which any part may go into any of its values and results. */
function traceReplay(cx: Context, tracer: Tracer, { reads, traced }: Summary, { args = [] }: Invocation): Trace {
  const cells = reads.flatMap(([variable]) => cellOf(cx.flow.store, variable) ?? []);
  const operands = [...args.map(operandOf), ...cells.map((cell) => ({ shape: cell.shape, trace: tracer.read(cell) }))];
  const reason = operands.some(isTable) ? 'it is called too often to follow its columns each time' : undefined;
  const inputs = unseenWork(cx, tracer, { node: tracer.node, callee: 'function', reason }, operands);
  for (const making of traced?.makings ?? []) {
    tracer.history.push(making);
    for (const value of [making.value, ...making.files.values()]) value.options.push(inputs);
  }
  tracer.give(oneOf([traced?.result, inputs]));
  return inputs;
}

/** Does what a summary says, if one fits, and gives its result. */
export function replay(cx: Context, invocation: Invocation): Shape | undefined {
  const { flow } = cx;
  const summary = cx.memo.summaries.get(invocation.callee)?.find((one) => fits(cx, one, invocation));
  if (!summary) return undefined;
  const { tracer } = flow;
  if (!cx.budget.tight && tracer?.retraces(summary.work, cx.budget.total)) {
    cx.budget.credit(summary.work);
    return undefined;
  }
  const inputs = tracer && traceReplay(cx, tracer, summary, invocation);
  cx.budget.saved += Math.min(summary.work, COSTLY_SUMMARY);
  cx.recorder.reuses(invocation.context, summary.context);
  cx.visits?.replays(cx, summary.stretch);
  cx.budget.spend(summary.writes.length + Math.floor(summary.reads.length / BUDGET.fieldsPerUnit));
  for (const [variable] of summary.reads) flow.noteRead(variable);
  for (const finding of summary.findings) flow.report(finding);

  const ends = summary.result.kind === 'unreachable';
  const madeAgain = tablesMadeAgain(cx);
  for (const { variable, before, after, written, sure } of summary.writes) {
    const old = cellOf(flow.store, variable);
    const renewed = (cell: Cell | undefined, since: number): Cell | undefined =>
      cell && {
        ...cell,
        since,
        shape: identify(cx, madeAgain(cell.shape), variable),
        trace: inputs && tracer.assigned(variable, oneOf([cell.trace, inputs]), undefined),
      };
    flow.writeWeakly(variable, renewed(written, flow.moment));
    if (ends || !(sure || sameCell(before, old))) continue;
    flow.store = withCell(flow.store, variable, renewed(after, sure || !old ? flow.moment : old.since));
  }
  if (ends) flow.alive = false;
  return madeAgain(summary.result);
}

/**
 * For a script that keeps being run in new states, at a high cost: widens what it reads, the session included, so that
 * one summary serves from then on. What it does not write keeps its shape.
 */
export function summariseWidely(cx: Context, invocation: Invocation, body: () => Shape): Shape {
  const { flow } = cx;
  const latest = cx.memo.summaries.get(invocation.callee)?.find(({ key }) => key === invocation.key);
  if (!latest || latest.work <= COSTLY_SUMMARY) return summarise(cx, invocation, body).value;
  const start = flow.store;
  const { session } = cx.position.process;
  const reads: Summary['reads'] = [
    ...latest.reads,
    [session, { ...flow.cell(session, NULL), setting: latest.session }],
  ];
  const widened = reads.flatMap(([variable, then]) => {
    const now = cellOf(start, variable);
    const cell = then && now ? joinCells({ ...then, since: now.since }, now, widen) : afterPossibleWrite(then, now);
    return cell && !cell.promise && !sameCell(cell, now) ? [cell] : [];
  });
  for (const cell of widened) flow.refine(cell);
  const result = replay(cx, invocation) ?? summarise(cx, invocation, body).value;
  for (const cell of widened) {
    const { variable } = cell;
    if (cellOf(flow.store, variable) === cell) flow.store = withCell(flow.store, variable, cellOf(start, variable));
  }
  return result;
}
