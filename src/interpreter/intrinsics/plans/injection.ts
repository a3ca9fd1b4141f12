/** `!!` and `!!!` in a command, which the plan replaces before R sees the command. */
import { type Shape, unknown } from '../../../../lattice/index.js';
import type { CallExpr, Expr } from '../../../flowr/syntax.js';
import { isCallTo, walk } from '../../../flowr/walk.js';
import type { Mask } from '../../../models/call.js';
import { itemOf } from '../../../models/shared/items.js';
import { argumentsOf } from '../../semantics/arguments.js';
import { callByName } from '../../semantics/calling.js';
import { silently } from '../../solver/paths.js';
import type { Context } from '../../state/context.js';
import { ownScope, type Scope, spreadArgument } from '../../state/scope.js';
import { namesIn } from '../../state/syntax-facts.js';

export const PRONOUN = '.x';

/** What follows the marks. */
function operandAfter(node: Expr | undefined, marks: number): Expr | undefined {
  let inner = node;
  for (let i = 0; i < marks; i++) inner = isCallTo(inner, '!') ? inner.args[0]?.value : undefined;
  return inner;
}

/** Code that is put in would be evaluated, to something unknown. */
export const asInserted = (value: Shape): Shape =>
  value.kind === 'object' && (value.code ?? !value.classes?.length)
    ? unknown('code that the plan puts into a command')
    : value;

export function injectedValues(cx: Context, command: Expr | undefined, scope: Scope): Map<Expr, Shape> {
  const values = new Map<Expr, Shape>();
  walk(command ?? [], (node) => {
    const operand = operandAfter(node, 3) ?? operandAfter(node, 2);
    if (operand && !namesIn(operand).has(PRONOUN))
      values.set(
        operand,
        silently(cx, () => cx.evaluate(operand, scope)),
      );
    return !operand;
  });
  return values;
}

export function injecting(cx: Context, values: ReadonlyMap<Expr, Shape>): NonNullable<Mask['intercept']> {
  const valueOf = (operand: Expr, scope: Scope): Shape => values.get(operand) ?? cx.evaluate(operand, scope);
  return (call: CallExpr, handle) => {
    const scope = ownScope(handle);
    const operand = operandAfter(call, 2);
    if (operand)
      return operandAfter(call, 3) ? unknown('arguments that `!!!` puts in') : asInserted(valueOf(operand, scope));
    if (!call.args.some(({ value }) => operandAfter(value, 3))) return undefined;
    const args = call.args.flatMap((arg) => {
      const spliced = operandAfter(arg.value, 3);
      if (!spliced) return argumentsOf(cx, [arg], scope);
      const items = valueOf(spliced, scope);
      return spreadArgument(asInserted(itemOf(items)), items.kind === 'list' && items.length[0] > 0);
    });
    return callByName(cx, call, scope, args, '', true);
  };
}
