/** The evaluation of one expression: picks the rule for its kind, and records the result. */
import { constant, MAX_NESTED_CHAIN, NULL, ONE, scalar, type Shape, UNREACHABLE, vector } from '../../lattice/index.js';
import type { CallExpr, Expr, FunctionExpr, Literal } from '../flowr/syntax.js';
import { isCallTo, isLoop } from '../flowr/walk.js';
import { evaluateAssignment } from './semantics/assignment.js';
import { evaluateIf } from './semantics/branches.js';
import { evaluateBroken } from './semantics/broken.js';
import { evaluateAhead, evaluateCall } from './semantics/calling.js';
import { evaluateJump, evaluateLoop } from './semantics/loops.js';
import { evaluateName } from './semantics/names.js';
import { skim } from './semantics/skim.js';
import { evaluateOnce } from './solver/invariants.js';
import { type Context, pastBound, record, skip } from './state/context.js';
import { functionShape, pin } from './state/handles.js';
import { Closure, type Scope } from './state/scope.js';
import type { Tracer } from './state/tracer.js';

function literalShape(cx: Context, { type, value }: Literal): Shape {
  if (type === 'null') return NULL;
  if (type === 'complex') return scalar('any');
  if (value === undefined) return vector(type, ONE, { names: [] });
  let shape = cx.memo.literals.get(value);
  if (!shape) cx.memo.literals.set(value, (shape = constant(value)));
  return shape;
}

export function evaluateSequence(cx: Context, body: readonly Expr[], scope: Scope): Shape {
  let value: Shape = NULL;
  let store = cx.flow.store;
  for (const [i, statement] of body.entries()) {
    if (!cx.flow.alive) {
      skip(cx, body.slice(i), scope, store);
      break;
    }
    store = cx.flow.store;
    cx.flow.tracer?.take();
    value = cx.evaluate(statement, scope);
  }
  return value;
}

function makeClosure(cx: Context, fn: FunctionExpr, scope: Scope): Shape {
  const closure = new Closure(fn, pin(scope));
  scope.find(({ frame }) => frame)?.frame?.closures.push(closure);
  cx.unreached.defined(closure, cx.position.process);
  return functionShape(closure);
}

function previousLink(cx: Context, node: CallExpr): CallExpr | undefined {
  const infix = node.form === 'operator' && node.args.length === 2 && !isCallTo(node, '~', ':=', '%do%', '%dopar%');
  const input = node.pipe?.input ?? (infix ? node.args[0]?.value : undefined);
  return input?.kind === 'call' && !cx.memo.ready.has(input) ? input : undefined;
}

function evaluateChain(cx: Context, node: CallExpr, scope: Scope): Shape {
  if (!previousLink(cx, node)) return evaluateCall(cx, node, scope);
  const chain: CallExpr[] = [];
  for (let link = previousLink(cx, node); link; link = previousLink(cx, link)) chain.push(link);
  if (chain.length <= MAX_NESTED_CHAIN) return evaluateCall(cx, node, scope);
  try {
    for (const link of chain.toReversed()) evaluateAhead(cx, link, scope);
    return evaluateCall(cx, node, scope);
  } finally {
    for (const link of chain) cx.memo.ready.delete(link);
  }
}

function compute(cx: Context, node: Expr, scope: Scope): Shape {
  switch (node.kind) {
    case 'literal':
      cx.flow.tracer?.give({ kind: 'written', node });
      return cx.workspace.privateValues.literal(node, literalShape(cx, node));
    case 'name':
      return evaluateName(cx, node, scope);
    case 'call':
      return scope.interceptor?.(node, scope) ?? evaluateOnce(cx, node, scope, evaluateChain);
    case 'assign':
      return evaluateAssignment(cx, node, scope);
    case 'function':
      cx.flow.tracer?.give({ kind: 'written', node });
      return makeClosure(cx, node, scope);
    case 'block':
      return evaluateSequence(cx, node.body, scope);
    case 'if':
      return evaluateIf(cx, node, scope);
    case 'break':
    case 'next':
      return evaluateJump(cx, node, scope);
    case 'broken':
      return evaluateBroken(cx, node, scope);
    default:
      return evaluateLoop(cx, node, scope);
  }
}

/** With the budget exhausted, whatever could lead to more work is only skimmed. */
function skimmed(cx: Context, node: Expr, scope: Scope): Shape {
  const { activation } = cx.position;
  let culprit = node;
  for (let outer: Expr | undefined = node; outer && outer.kind !== 'function'; outer = outer.parent) {
    if (isLoop(outer) || (!outer.parent && !isLoop(culprit))) culprit = outer;
  }
  const lost = pastBound(
    cx,
    isLoop(culprit) ? culprit : (activation?.closure.fn ?? culprit),
    'code that the analysis had no budget left to follow',
  );
  return skim(cx, [node], { node, scope, direct: false }, lost);
}

/** Gives `unreachable` exactly when the path ends. */
export function evaluate(cx: Context, node: Expr, scope: Scope): Shape {
  if (!cx.flow.alive) return UNREACHABLE;
  const { ready } = cx.memo;
  const known = ready.size > 0 ? ready.get(node) : undefined;
  const { tracer } = cx.flow;
  if (known) {
    tracer?.give(tracer.ready.get(node));
    return known;
  }
  cx.visits?.before(cx, node, scope);
  const rule = (node.kind === 'call' || isLoop(node)) && cx.budget.exhausted ? skimmed : compute;
  return record(
    cx,
    node,
    tracer ? evaluateTraced(cx, tracer, node, () => rule(cx, node, scope)) : rule(cx, node, scope),
  );
}

/** The value of a statement that R prints, or one that a reader has asked for, may be a result. */
function evaluateTraced(cx: Context, tracer: Tracer, node: Expr, compute: () => Shape): Shape {
  const isPrinted = !node.parent && !node.script.computed && (node.kind === 'call' || node.kind === 'name');
  const { parent } = node;
  const isAssigned = node.kind === 'call' && parent?.kind === 'assign' && !parent.parent && parent.value === node;
  const isWanted = isPrinted || tracer.watched?.has(node) === true;
  if (!isWanted && !isAssigned) return tracer.evaluate(node, compute);
  const [value, trace] = tracer.apart(() => tracer.evaluate(node, compute));
  tracer.give(trace);
  // Numbers and texts that are computed and never shown still tell which columns the code uses.
  const isKept = isWanted || value.kind === 'vector' || value.kind === 'unknown';
  if (cx.flow.alive && isKept) tracer.making(node, cx.position, trace, value).isTopLevel ||= isPrinted;
  return value;
}
