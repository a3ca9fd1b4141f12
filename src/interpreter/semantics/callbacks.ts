/** Names that stand for a function by their place in a call. */
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, isCallTo } from '../../flowr/walk.js';
import { matchArguments } from '../../models/signature.js';
import { type Context, packagesOf } from '../state/context.js';

/** The name stands where a library function takes a function, as in `lapply(d, factor)` and `across(x, list(mean, sd))`. */
export function isCallback(cx: Context, node: Expr): boolean {
  const given = isCallTo(node.parent, 'list', 'c', 'lst') ? node.parent : node;
  const call = given.parent;
  if (call?.kind !== 'call') return false;
  const [name, namespace] = [calleeName(call) ?? '', call.callee.kind === 'name' ? call.callee.namespace : undefined];
  const row = namespace ? cx.models.exported(namespace, name) : cx.models.resolve(name, packagesOf(cx).all);
  if (!row) return false;
  const { named } = matchArguments(row.signature.names, call.args);
  return row.signature.formals.some(({ name, roles }) => roles.includes('callee') && named.get(name)?.value === given);
}
