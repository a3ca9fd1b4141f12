/** Formulas that only list variables, as those of `aggregate`, `xtabs` and `dcast` do. */
import type { Shape } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, walk } from '../../../flowr/walk.js';
import type { Call, Scope } from '../../call.js';
import { isVariable } from './select.js';

/** The operands of a sum such as `a + b`, or of `a * b`, which names the same variables. */
export function summands(expr: Expr): Expr[] {
  const found: Expr[] = [];
  walk(expr, (node) => {
    if (node.kind === 'name' && !isVariable(node)) return false;
    const splits = node.kind === 'block' || (isCallTo(node, '+', '*', ':') && node.args.length === 2);
    if (!splits) found.push(node);
    return splits;
  });
  return found;
}

export function formulaSides(call: Call, formula: Shape): { left?: Expr; right: Expr; scope: Scope } | undefined {
  const code = call.codeOf(formula);
  if (!code || !isCallTo(code.expr, '~')) return undefined;
  const [right, left] = code.expr.args.map(({ value }) => value).toReversed();
  return right && { left, right, scope: code.scope };
}
