/** `:=` and the `set*` family: an update of the variable that is named, and of all that share its table. */
import { optionOf, type Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import { type Context, stamped } from '../state/context.js';
import { type Argument, type Site, valueArgument } from '../state/scope.js';
import { changeAliases } from '../state/tables.js';
import { replaced } from './assignment.js';
import { bindIn, outerHomes } from './binding.js';
import { findValue } from './lookup.js';
import { forgetColumnsInReach, LOOKED_UP } from './unknown-calls.js';

/** The variable in `dt`, `tables$a` or `tables[[i]]`. */
function variableOf(expr: Expr | undefined): Expr | undefined {
  return isCallTo(expr, '$', '[[') ? variableOf(expr.args[0]?.value) : expr;
}

/** In `dt[, a := 1][, b := 2]` and its piped forms, the name at the start. */
function headOfChain(expr: Expr | undefined): Expr | undefined {
  let node = expr;
  while (node?.kind === 'call' && (node.pipe || node.form === 'index' || node.form === 'call'))
    node = node.pipe?.input ?? node.args[0]?.value;
  return node;
}

export function changeInPlace(cx: Context, target: Argument, change: (table: Shape) => Shape, site: Site): Shape {
  const { node } = site;
  cx.flow.dependsOnTiming();
  // What `get(name)` gives may be any variable's table.
  if (target.shape.kind === 'unknown' && target.shape.reason === LOOKED_UP.reason)
    forgetColumnsInReach(cx, site.scope, true);
  const changed = stamped(cx, changeAliases(cx, target.shape, change), node);
  if (!target.code || changed.kind === 'unreachable') return changed;
  const { expr, scope } = target.code;
  const direct = variableOf(expr);
  const root = direct?.kind === 'name' ? direct : headOfChain(expr);
  if (root?.kind !== 'name' || root.name === '.') return changed;
  const { shape: holder, origins } = findValue(cx, scope, root.name);
  const identity = optionOf(changed, 'dataset')?.identities?.[0];
  if (root !== direct && (identity === undefined || optionOf(holder, 'dataset')?.identities?.[0] !== identity))
    return changed;
  if (scope.mask?.data && origins.length === 0) return changed;

  const definition = cx.recorder.definition(root.name, 'update', root, node);
  definition.sources.add(node);
  const whole = root === direct && root !== expr ? replaced(cx, expr, holder, valueArgument(changed), scope) : changed;
  bindIn(cx, outerHomes(cx, scope.home, root.name), root.name, whole, definition);
  return root === expr ? findValue(cx, scope, root.name).shape : changed;
}
