/** Conditions: the states in which they are true and false, narrowed by what they test. */
import {
  boolsOf,
  constant,
  MAX_CONNECTIVES,
  NULL,
  ONE,
  type Shape,
  truthOf,
  UNREACHABLE,
  vector,
} from '../../../lattice/index.js';
import type { CallExpr, Expr, If } from '../../flowr/syntax.js';
import { calleeName, withoutParentheses } from '../../flowr/walk.js';
import { arrive, newJunction, resume } from '../solver/paths.js';
import { joinPaths } from '../state/cells.js';
import { type Context, record, skip } from '../state/context.js';
import type { Scope, Store } from '../state/scope.js';
import { checkCondition, type Taker } from './conditions.js';
import { findFunction } from './lookup.js';
import { narrow } from './narrowing.js';
import { traceRuledOut } from './ruled-out.js';
import { chosenBy, NOTHING } from '../trace.js';

export interface Outcomes {
  readonly whenTrue: Store | undefined;
  readonly whenFalse: Store | undefined;
}

/** `a && b` or `a || b`: the right side runs only where the left has not decided. */
export function shortCircuit(cx: Context, and: boolean, left: Expr, right: Expr, scope: Scope, depth = 0): Outcomes {
  const start = cx.flow.store;
  const taker = and ? '&&' : '||';
  const { tracer } = cx.flow;
  const side = (expr: Expr) => (): Outcomes => branchOn(cx, expr, scope, taker, depth + 1);
  const [first, condition] = tracer?.apart(side(left)) ?? [side(left)(), NOTHING];
  tracer?.give(condition);
  cx.flow.path = and ? first.whenTrue : first.whenFalse;
  if (!cx.flow.alive) skip(cx, [right], scope, start);
  const second = tracer?.under(condition, side(right)) ?? side(right)();
  return and
    ? { whenTrue: second.whenTrue, whenFalse: joinPaths(first.whenFalse, second.whenFalse) }
    : { whenTrue: joinPaths(first.whenTrue, second.whenTrue), whenFalse: second.whenFalse };
}

/** Goes on with both outcomes, and gives the logical value. An undecided side may be NA, so only constants fold. */
export function rejoin(cx: Context, { whenTrue, whenFalse }: Outcomes): Shape {
  cx.flow.path = joinPaths(whenTrue, whenFalse);
  return whenTrue && whenFalse ? vector('bool', ONE) : constant(whenTrue !== undefined);
}

function connective(cx: Context, node: CallExpr, scope: Scope, taker: Taker, depth: number): Outcomes | undefined {
  const name = calleeName(node);
  const [left, right] = node.args.map(({ value }) => value);
  if (node.form !== 'operator' || !left || (name !== '!' && name !== '&&' && name !== '||')) return undefined;
  const row = cx.models.exported('base', name);
  if (!row || findFunction(cx, scope, name, () => true).shape.kind !== 'unreachable') return undefined;
  cx.recorder.callsRow(node, row, true);
  if (right) return shortCircuit(cx, name === '&&', left, right, scope, depth);
  const { whenTrue, whenFalse } = branchOn(cx, left, scope, taker, depth + 1);
  return { whenTrue: whenFalse, whenFalse: whenTrue };
}

export function branchOn(cx: Context, condition: Expr, scope: Scope, taker: Taker, depth = 0): Outcomes {
  if (!cx.flow.alive) return { whenTrue: undefined, whenFalse: undefined };
  const node = withoutParentheses(condition);
  const composite = node.kind === 'call' && depth < MAX_CONNECTIVES && !cx.memo.ready.has(node);
  const outcomes = composite ? connective(cx, node, scope, taker, depth) : undefined;
  if (outcomes) {
    const value = rejoin(cx, outcomes);
    cx.flow.tracer?.give({ kind: 'written', node });
    for (const written of new Set([node, condition])) record(cx, written, value);
    return outcomes;
  }
  const value = cx.evaluate(condition, scope);
  checkCondition(cx, node, value, taker);
  const failsAssertion = taker === 'all' && depth === 0 && boolsOf(value)?.includes(false);
  const truth = failsAssertion ? false : truthOf(value);
  const test = cx.lastCall?.node === node ? cx.lastCall : undefined;
  const after = cx.flow.path;
  const when = (outcome: boolean): Store | undefined => {
    cx.flow.path = truth === !outcome ? undefined : after;
    if (cx.flow.alive && test) narrow(cx, test, outcome);
    return cx.flow.path;
  };
  return { whenTrue: when(true), whenFalse: when(false) };
}

/** Evaluates code on a path that may have been ruled out, in which case it is kept as dead code. */
export function evaluateArm(cx: Context, arm: Expr, scope: Scope, path: Store | undefined, before: Store): Shape {
  cx.flow.path = path;
  if (!path) skip(cx, [arm], scope, before);
  return path ? cx.evaluate(arm, scope) : UNREACHABLE;
}

export function evaluateIf(cx: Context, node: If, scope: Scope): Shape {
  const before = cx.flow.store;
  const { whenTrue, whenFalse } = branchOn(cx, node.condition, scope, 'if');
  const evaluateArms = (): Shape => {
    const end = newJunction();
    arrive(cx, end, evaluateArm(cx, node.then, scope, whenTrue, before));
    cx.flow.path = whenFalse;
    const second = (): Shape => (node.otherwise ? evaluateArm(cx, node.otherwise, scope, whenFalse, before) : NULL);
    // The `if` itself stands for the negation of its condition.
    arrive(cx, end, cx.flow.tracer?.under({ kind: 'written', node }, second) ?? second());
    if (whenTrue && whenFalse) cx.flow.stoppedBy = undefined;
    return resume(cx, end);
  };
  const { tracer } = cx.flow;
  if (!tracer) return evaluateArms();
  const condition = tracer.take();
  const value = tracer.under(condition, evaluateArms);
  tracer.give(chosenBy(tracer.take(), condition));
  const ruledOut = whenTrue ? !whenFalse && node.otherwise : node.then;
  if (ruledOut) traceRuledOut(cx, ruledOut, scope, condition);
  return value;
}
