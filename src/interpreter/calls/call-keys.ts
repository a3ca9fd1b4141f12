/** Which calls of a function can share a summary. */
import { COSTLY_FUNCTION, type Shape, widen } from '../../../lattice/index.js';
import type { FunctionExpr } from '../../flowr/syntax.js';
import type { Invocation } from '../solver/summaries.js';
import type { Context } from '../state/context.js';
import type { ClosureCall } from '../state/memo.js';
import type { Argument } from '../state/scope.js';
import { holdsOlderTable } from '../state/tables.js';

/** Equal for calls that differ at most in the values of their arguments; absent while one of them is a promise. */
function keyOf({ closure, args, dispatch }: ClosureCall): string | undefined {
  if (dispatch || args.some((arg) => !arg.value)) return undefined;
  // A change by reference shows only where a variable of the caller holds the table.
  const layout = ({ name = '', empty, spread, mayBeMissing, shape }: Argument): string =>
    `${name}${+empty}${+spread}${+mayBeMissing}${+holdsOlderTable(shape, Infinity)}`;
  return `${closure.key} ${args.map(layout).join()}`;
}

export const invocationOf = (call: ClosureCall): Invocation => ({
  callee: call.closure.fn,
  key: keyOf(call),
  values: call.args.flatMap(({ value }) => value ?? []),
  args: call.args,
  context: call.context,
});

export function charge({ memo }: Context, fn: FunctionExpr, work: number): void {
  const cost = memo.costs.get(fn) ?? { work: 0, calls: 0 };
  memo.costs.set(fn, { work: cost.work + work, calls: cost.calls + 1 });
}

/** The call as it is, or for a costly function, with arguments wide enough that later calls can reuse its summary. */
export function generalized({ memo }: Context, call: ClosureCall): ClosureCall {
  const cost = memo.costs.get(call.closure.fn);
  const key = cost && cost.work > COSTLY_FUNCTION.work && cost.calls > COSTLY_FUNCTION.calls ? keyOf(call) : undefined;
  if (key === undefined) return call;
  const earlier = memo.joinedArguments.get(key);
  const values = call.args.map((arg, i) => widen(earlier?.[i] ?? arg.shape, arg.shape));
  memo.joinedArguments.set(key, values);
  return { ...call, args: call.args.map((arg, i) => (arg.empty ? arg : arg.withValue(values[i] as Shape))) };
}
