/** Finds what a call calls, and hands it to the closure, the row or the rule for unknown code. */
import {
  type Handle,
  mayBeKind,
  NULL,
  optionOf,
  optionsOf,
  printShape,
  type Shape,
  stringOf,
  toPublic,
  unknown,
  UNREACHABLE,
} from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import type { LibraryFunction } from '../../models/model.js';
import { FactoryProduct } from '../../models/shared/factories.js';
import { either, inReturnScope, selecting } from '../solver/paths.js';
import { type Context, packagesOf } from '../state/context.js';
import { codeHandleOf, MadeFunction, RowHandle } from '../state/handles.js';
import { type Argument, Closure, type Scope, type Site } from '../state/scope.js';
import { argumentsOf } from './arguments.js';
import { bind } from './binding.js';
import { findValue } from './lookup.js';
import { inMask } from './masks.js';
import { lookUpPipe, noteMiss } from './misses.js';
import { ownExport } from './names.js';
import { resolveFunction } from './resolution.js';
import { callUnknownFunction, callUnknownValue, changeAsHelperMight, computedFunction } from './unknown-calls.js';
import { tracingMadeCall } from './unknown-traces.js';
import { callUnmodelled, writeAsHelperMight } from './unseen-code.js';
import { extentOf } from '../trace.js';

const MUST_FAIL = unknown('an expression that must fail');

function callRow(cx: Context, row: LibraryFunction, args: readonly Argument[], site: Site): Shape {
  const result = cx.apply(row, args, site);
  return result.kind === 'unreachable' && cx.flow.alive ? MUST_FAIL : result;
}

function callTarget(cx: Context, target: Handle, args: readonly Argument[], site: Site): Shape {
  if (target instanceof RowHandle || target instanceof FactoryProduct) return callRow(cx, target.row, args, site);
  if (target instanceof MadeFunction) return tracingMadeCall(cx, args, () => target.call(args, site));
  if (target instanceof Closure) return cx.apply(target, args, site);
  return callUnknownValue(cx, unknown('call to a function that is not known'), args, site);
}

export function callValue(cx: Context, callee: Shape, args: readonly Argument[], site: Site): Shape {
  if (!cx.flow.alive) return UNREACHABLE;
  if (callee.kind === 'unknown') {
    return callee.fallback ? callTarget(cx, callee.fallback, args, site) : callUnknownValue(cx, callee, args, site);
  }
  const targets = optionOf(callee, 'function')?.targets;
  if (!targets) return callUnknownValue(cx, unknown('call to a function that is not known'), args, site);
  if (targets.length === 1) return callTarget(cx, targets[0] as Handle, args, site);
  const callEach = (): Shape =>
    either(cx, targets, (target) =>
      callTarget(
        cx,
        target,
        args.map((arg) => (arg.value ? arg : arg.again())),
        site,
      ),
    );
  // Which of them runs is open, so that the failure of one is not the call's.
  return selecting(cx, callEach, (found) => found.filter(({ node }) => node !== site.node));
}

/** The call that gave `result` may have been one of the author's own functions, from a script that is not seen. */
function asHelper(cx: Context, result: Shape, args: readonly Argument[], site: Site): Shape {
  changeAsHelperMight(cx, args, site);
  writeAsHelperMight(cx, args, site);
  return result;
}

function callAnyValue(cx: Context, callee: Shape, args: readonly Argument[], site: Site): Shape {
  const result = callValue(cx, callee, args, site);
  return callee.kind === 'unknown' && !callee.fallback ? asHelper(cx, result, args, site) : result;
}

function reportNonFunction(cx: Context, node: Expr, subject: Expr, shape: Shape, name?: string): void {
  const what = name === undefined ? 'this' : `\`${name}\``;
  const message = `${what} is called, but it is no function: it is ${printShape(toPublic(shape))}`;
  const details = { subject, subjectShape: shape, name, unlessDefined: name };
  cx.flow.report({
    rule: 'call-non-function',
    severity: 'error',
    node,
    message,
    context: cx.position.chain,
    ...details,
  });
}

/** Calls the function that a call names; with the suffix `<-`, its replacement function. */
export function callByName(
  cx: Context,
  node: CallExpr,
  scope: Scope,
  args: readonly Argument[],
  suffix: string,
  direct: boolean,
): Shape {
  const site = { node, scope, direct };
  const { callee } = node;
  if (callee.kind !== 'name') {
    const value = cx.evaluate(callee, scope);
    // Which function it is counts here, and its code where that runs.
    cx.flow.tracer?.give(extentOf(cx.flow.tracer.take()));
    if (!cx.flow.alive || mayBeKind(value, 'function', 'object')) return callAnyValue(cx, value, args, site);
    reportNonFunction(cx, node, callee, value);
    return callUnknownFunction(cx, unknown('call of something that is no function'), args, site);
  }
  const name = callee.name + suffix;
  if (callee.namespace !== undefined) {
    const own = ownExport(cx, callee, name);
    if (own) return callValue(cx, own, args, site);
    const row = cx.models.exported(callee.namespace, name, packagesOf(cx).all);
    if (row) return callRow(cx, row, args, site);
    noteMiss(cx, { kind: 'export', name, namespace: callee.namespace, node });
    return callUnmodelled(cx, name, `${callee.namespace}::${name}`, args, site);
  }
  const resolved = resolveFunction(cx, name, scope, node, callee, true);
  if (resolved) return callAnyValue(cx, resolved, args, site);
  return asHelper(cx, callUndefined(cx, name, callee, args, site), args, site);
}

function callUndefined(cx: Context, name: string, callee: Expr, args: readonly Argument[], site: Site): Shape {
  const packages = packagesOf(cx);
  const variable = site.scope.mask ? undefined : findValue(cx, site.scope, name);
  const held = variable && (variable.bound ? variable.shape : packages.valueNamed(name, cx.models));
  if (
    held &&
    held.kind !== 'unknown' &&
    packages.complete &&
    packages.all.every((other) => cx.models.listsExports(other))
  ) {
    reportNonFunction(cx, site.node, callee, held, name);
  }
  return callUnmodelled(cx, name, name, args, site);
}

/** Has the value ready for when the node is next asked for. */
export function evaluateAhead(cx: Context, node: Expr, scope: Scope): Shape {
  const { tracer } = cx.flow;
  const value = cx.evaluate(node, scope);
  cx.memo.ready.set(node, value);
  tracer?.ready.set(node, tracer.take());
  return value;
}

export function evaluateCall(cx: Context, node: CallExpr, scope: Scope): Shape {
  if (node.pipe) lookUpPipe(cx, node, node.pipe.operator, scope);
  if (!node.pipe?.bindsDot) return callByName(cx, node, scope, argumentsOf(cx, node.args, scope), '', true);
  const { input } = node.pipe;
  const known = cx.memo.ready.has(input);
  const dot = evaluateAhead(cx, input, scope);
  const trace = cx.flow.tracer?.ready.get(input);
  try {
    return inMask(cx, scope, { variables: { '.': dot } }, (inner) => {
      inner.transparent = true;
      inner.traceOf = trace && (() => trace);
      return callByName(cx, node, inner, argumentsOf(cx, node.args, inner), '', true);
    });
  } finally {
    if (!known) cx.memo.ready.delete(input);
  }
}

/** purrr's `~ .x + .y`. */
function callLambda(cx: Context, formula: Shape, args: readonly Argument[], site: Site): Shape {
  const code = codeHandleOf(formula);
  const body = code?.expr.kind === 'call' ? code.expr.args.at(-1)?.value : undefined;
  if (!code || !body) return callUnknownValue(cx, unknown('call to a formula that is not known'), args, site);
  const values = args.map((arg) => arg.shape);
  const scope = cx.flow.newScope(code.scope);
  for (const [i, value] of values.entries()) {
    for (const name of [`..${i + 1}`, ...([['.', '.x'], ['.y']][i] ?? [])])
      bind(cx, scope, name, value, undefined, args[i]?.trace ?? cx.flow.tracer?.untraced);
  }
  const result = inReturnScope(cx, scope, () => cx.evaluate(body, scope));
  if (!scope.pinned) cx.flow.drop(scope);
  return result;
}

/** Calls whatever `match.fun` or `as_function` would take. */
export function invoke(cx: Context, callee: Shape, args: readonly Argument[], site: Site): Shape {
  if (callee.kind === 'unknown') return callAnyValue(cx, callee, args, site);
  const options = optionsOf(callee).filter((option) => option !== NULL);
  if (options.length === 0) return unknown('call of something that is no function');
  return either(cx, options, (option) => {
    if (option.kind === 'formula') return callLambda(cx, option, args, site);
    const name = stringOf(option);
    if (name === undefined)
      return callValue(cx, option.kind === 'vector' ? computedFunction(cx, option, site.scope) : option, args, site);
    const resolved = resolveFunction(cx, name, site.scope, site.node, site.node, true);
    if (resolved) return callAnyValue(cx, resolved, args, site);
    return asHelper(cx, callUnmodelled(cx, name, name, args, site), args, site);
  });
}
