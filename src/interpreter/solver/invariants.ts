/** In a loop, most statements meet the same values turn after turn. One without effects is evaluated once for them. */
import { MAX_INVARIANT_MISSES, type Shape } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { cellOf } from '../state/cells.js';
import { type Context, sessionOf } from '../state/context.js';
import { pointsInto } from '../state/handles.js';
import type { KnownValue } from '../state/memo.js';
import type { Scope } from '../state/scope.js';
import { holdsOlderTable } from '../state/tables.js';
import { sameCell } from './summaries.js';

const isWholeStatement = (node: Expr): boolean =>
  node.parent?.kind === 'assign'
    ? node.parent.value === node
    : node.parent?.kind === 'block' && node.parent.bracket === '{';

function stillHolds(cx: Context, { scope, session, version, reads }: KnownValue, where: Scope): boolean {
  if (scope !== where || version !== cx.seen.version || session !== sessionOf(cx)) return false;
  for (const [variable, cell] of reads) if (!sameCell(cell, cellOf(cx.flow.store, variable))) return false;
  return true;
}

export function evaluateOnce(
  cx: Context,
  node: CallExpr,
  scope: Scope,
  compute: (cx: Context, node: CallExpr, scope: Scope) => Shape,
): Shape {
  const { flow, budget, memo } = cx;
  // A mask's scope is new in every turn, and so is a trace.
  if (!budget.isRepeating || flow.tracer || scope.mask || !isWholeStatement(node)) return compute(cx, node, scope);
  let known = memo.invariants.get(node);
  if (!known) memo.invariants.set(node, (known = { values: [], misses: 0 }));
  if (known.misses > MAX_INVARIANT_MISSES) return compute(cx, node, scope);
  const same = known.values.find((value) => stillHolds(cx, value, scope));
  if (same) {
    known.misses = 0;
    for (const variable of same.reads.keys()) flow.noteRead(variable);
    budget.spend(same.work);
    cx.visits?.replays(cx, same.stretch);
    return same.result;
  }

  const { nextScopeId } = flow;
  const [session, version, startedAt] = [sessionOf(cx), cx.seen.version, budget.used];
  const stretch = cx.visits?.enter(cx);
  const { value: outcome, reads } = flow.watchReads(() => flow.attempt(() => compute(cx, node, scope)));
  cx.visits?.leave(stretch);
  const { value: result, log } = outcome;
  flow.keep(log);
  const hasEffects =
    !flow.alive ||
    log.dependsOnTiming ||
    log.oldestNarrowed < nextScopeId ||
    !log.staysWithin(nextScopeId) ||
    log.oldestChangedTable < Infinity;
  const isTied = pointsInto(result, nextScopeId) || holdsOlderTable(result, Infinity);
  known.misses = hasEffects || isTied ? Infinity : known.misses + 1;
  if (known.misses > MAX_INVARIANT_MISSES || log.findings.length > 0) return result;
  // Forcing a promise is an effect, too.
  for (const cell of reads.cells.values()) if (cell?.promise) return result;
  known.values = [
    { scope, session, version, reads: reads.cells, result, stretch, work: budget.used - startedAt },
    ...known.values.slice(0, MAX_INVARIANT_MISSES),
  ];
  return result;
}
