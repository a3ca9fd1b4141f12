/** Where the code that a model evaluates was written. */
import type { Expr } from '../../flowr/syntax.js';
import { calleeName } from '../../flowr/walk.js';
import type { Code } from '../../models/call.js';
import type { Context } from '../state/context.js';
import { ownScope, type ScopedCode } from '../state/scope.js';

export function isInFormulaOutside(expr: Expr, call: Expr): boolean {
  let inFormula = false;
  for (let node: Expr | undefined = expr; node && node.kind !== 'function'; node = node.parent) {
    if (node === call) return false;
    inFormula ||= calleeName(node) === '~';
  }
  return inFormula;
}

export function passedCode(cx: Context, { expr, scope }: Code): ScopedCode | undefined {
  if (expr.kind !== 'name') return undefined;
  const owner = ownScope(scope).find((outer) => cx.flow.read(outer, expr.name));
  const parameter = owner?.frame?.closure.fn.parameters.find(({ name }) => name.name === expr.name);
  if (!owner?.frame || !parameter) return undefined;
  const origins = cx.flow.read(owner, expr.name)?.origins ?? [];
  if (origins.some(({ role }) => role !== 'parameter')) return undefined;
  cx.flow.dependsOnCaller();
  const passed = owner.frame.byFormal.get(expr.name);
  if (passed) return passed.code;
  return parameter.default && !owner.frame.args.some((arg) => arg.spread)
    ? { expr: parameter.default, scope: owner }
    : undefined;
}
