/** Whether the rest of a run can still add to what is known of a statement that has run. */
import type { Handle } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { topLevelAround } from '../../flowr/walk.js';
import { mergeStores } from '../state/cells.js';
import type { Context } from '../state/context.js';
import { handlesIn, MadeFunction } from '../state/handles.js';
import { type Cell, Closure, type Store } from '../state/scope.js';

const codeOf = (handle: Handle): Expr | undefined =>
  handle instanceof Closure ? handle.fn : 'expr' in handle ? (handle.expr as Expr) : undefined;

/** Some of its code is kept for later, or has been passed over. `before` is a store from before it ran. */
export function leavesCode({ flow, position, unreached }: Context, statement: Expr, before: Store): boolean {
  const { agendas, looseClosures } = position.process;
  const isOwn = (node: Expr | undefined): boolean => node !== undefined && topLevelAround(node) === statement;
  const waiting = [unreached.uncalled, unreached.escaped, unreached.dead, looseClosures];
  if (agendas.size > 0 || waiting.some((code) => [...code.keys()].some(isOwn))) return true;
  const holdsCode = ({ shape, promise }: Cell): boolean =>
    isOwn(promise?.code?.expr) ||
    handlesIn(shape).some((handle) => handle instanceof MadeFunction || isOwn(codeOf(handle)));
  let found = false;
  mergeStores(flow.store, before, (cell) => {
    found ||= cell !== undefined && holdsCode(cell);
    return cell;
  });
  return found;
}
