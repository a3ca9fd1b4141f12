/** Assignments, and replacements of any depth. */
import { type Shape, unknown, UNREACHABLE } from '../../../lattice/index.js';
import type { Assignment, CallExpr, Expr } from '../../flowr/syntax.js';
import type { Finding } from '../facts.js';
import { selecting } from '../solver/paths.js';
import { type Context, record, stamped } from '../state/context.js';
import { type Argument, type Scope, valueArgument } from '../state/scope.js';
import { argumentsOf } from './arguments.js';
import { bind, bindIn, definitionFor, outerHomes } from './binding.js';
import { callByName } from './calling.js';
import { readVariable } from './names.js';

interface Level {
  readonly node: CallExpr;
  readonly object: Argument;
  readonly others: readonly Argument[];
}

/** The calls around the variable in a target, the innermost first. */
function levelsOf(target: Expr): CallExpr[] {
  const calls: CallExpr[] = [];
  for (let node: Expr | undefined = target; node?.kind === 'call'; node = node.args[0]?.value) calls.unshift(node);
  return calls;
}

/**
 * The variable's value after `target <- value`: R reads down to the last level, then replaces its way back up. It takes
 * the trace that has been given for `whole`, and gives the new one.
 */
export function replaced(cx: Context, target: Expr, whole: Shape, value: Argument, scope: Scope): Shape {
  const levels: Level[] = [];
  const { tracer } = cx.flow;
  let current = whole;
  for (const node of levelsOf(target)) {
    const written = node.args[0]?.value;
    const object = valueArgument(current, undefined, written && { expr: written, scope }, tracer?.take());
    const others = argumentsOf(cx, node.args.slice(1), scope);
    levels.push({ node, object, others });
    if (node === target) break;
    const read = (): Shape => callByName(cx, node, scope, [object, ...others], '', false);
    // A member that is not there yet is how a new one is begun.
    current = record(
      cx,
      node,
      selecting(cx, read, (found) => found.filter(({ severity }) => severity === 'error')),
    );
  }
  const { value: result, log } = cx.flow.attempt(() =>
    levels.reduceRight((inner, { node, object, others }) => {
      const args = [object, ...others, inner.withValue(inner.shape, 'value')];
      const shape = stamped(cx, callByName(cx, node, scope, args, '<-', true), node);
      return valueArgument(shape, undefined, undefined, tracer?.take());
    }, value),
  );
  cx.flow.keep(log);
  tracer?.give(result.trace);
  // A replacement that must fail leaves the variable as it was.
  const fails = ({ node, severity, unlessDefined }: Finding): boolean =>
    severity === 'error' && unlessDefined === undefined && levels.some((level) => level.node === node);
  return log.findings.some(fails) ? whole : result.shape;
}

export function evaluateAssignment(cx: Context, node: Assignment, scope: Scope): Shape {
  const definition = definitionFor(cx, node);
  const value = cx.evaluate(node.value, scope);
  if (!cx.flow.alive) return UNREACHABLE;
  if (!definition) return unknown('an assignment to something that is no variable');
  const { name, node: root } = definition;
  const { home } = scope;
  const outside = home === cx.position.process.global ? home : home.parent;
  const { tracer } = cx.flow;
  const trace = tracer?.take();
  let whole = value;
  if (root !== node.target) {
    const old = record(cx, root, readVariable(cx, root, node.outer ? outside : scope, name));
    whole = replaced(cx, node.target, old, valueArgument(value, undefined, { expr: node.value, scope }, trace), scope);
    if (!cx.flow.path) return UNREACHABLE;
  }
  const wholeTrace = root === node.target ? trace : tracer?.take();
  tracer?.give(trace);
  if (node.outer) {
    bindIn(cx, outerHomes(cx, outside, name), name, whole, definition, wholeTrace);
    return value;
  }
  const bound = bind(cx, home, name, whole, definition, wholeTrace);
  return root === node.target ? bound : value;
}
