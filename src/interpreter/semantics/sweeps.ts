/** Steps that concern every variable of a scope, of which a long script can have as many as it has variables. */
import { SWEEPS, unknown } from '../../../lattice/index.js';
import { mergeStores } from '../state/cells.js';
import type { Context } from '../state/context.js';
import { type Cell, isInternal, type Scope, type Store } from '../state/scope.js';
import { cellsIn } from './lookup.js';

export const TOO_MANY_NAMES = unknown('a computed name, among too many variables to follow');

const isLarge = (scope: Scope): boolean => scope.variables.size > SWEEPS.variables;

export const sweepsAreSpent = ({ memo }: Context, scope: Scope): boolean =>
  isLarge(scope) && memo.sweptVariables > SWEEPS.perRun;

export function paySweep({ memo }: Context, scope: Scope): void {
  if (isLarge(scope)) memo.sweptVariables += scope.variables.size;
}

function cellsChangedSince({ flow }: Context, scope: Scope, earlier: Store): Cell[] {
  const changed: Cell[] = [];
  flow.dependsOnCaller();
  mergeStores(flow.store, earlier, (cell) => {
    if (cell?.variable.scope === scope && !isInternal(cell.variable.name)) changed.push(cell);
    return cell;
  });
  return changed;
}

/**
 * Visits the scope's variables for a `step` that changes no shape when it is repeated. Once the sweeps are spent, those
 * that are as the same step left them are passed over, and `visit` is told to change only what it must.
 */
export function sweep(cx: Context, scope: Scope, step: string, visit: (cell: Cell, sparing: boolean) => void): void {
  const { memo, flow } = cx;
  const key = `${scope.id} ${step}`;
  // A loop or recursion needs to see every write, and has a budget that pays for them.
  const sparing = sweepsAreSpent(cx, scope) && !cx.budget.isRepeating;
  const earlier = sparing ? memo.sweeps.get(key) : undefined;
  paySweep(cx, scope);
  for (const cell of earlier ? cellsChangedSince(cx, scope, earlier) : cellsIn(cx, scope)) visit(cell, sparing);
  if (sparing && flow.alive) memo.sweeps.set(key, flow.store);
}
