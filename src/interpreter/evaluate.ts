/** The evaluation of one expression: picks the rule for its kind, and records the result. */
import { constant, NULL, ONE, scalar, type Shape, UNREACHABLE, vector } from '../../lattice/index.js';
import type { CallExpr, Expr, FunctionExpr, Literal } from '../flowr/syntax.js';
import { isCallTo } from '../flowr/walk.js';
import type { Mask } from '../models/call.js';
import { evaluateAssignment } from './assignment.js';
import { stamped } from './binding.js';
import { evaluateIf } from './branches.js';
import { evaluateBroken } from './broken.js';
import { evaluateCall } from './calls.js';
import { functionShape, pin } from './handles.js';
import { cellsIn } from './lookup.js';
import { evaluateJump, evaluateLoop } from './loops.js';
import type { Machine } from './machine.js';
import { evaluateName } from './names.js';
import { Closure, type Scope } from './scope.js';

/** A longer pipe or sum is evaluated from its start, so that its length costs no stack. */
const MAX_NESTED_CHAIN = 12;

function literalShape(m: Machine, { type, value }: Literal): Shape {
  if (type === 'null') return NULL;
  if (type === 'complex') return scalar('any');
  if (value === undefined) return vector(type, ONE, { names: [] });
  let shape = m.literals.get(value);
  if (!shape) m.literals.set(value, (shape = constant(value)));
  return shape;
}

export function evaluateSequence(m: Machine, body: readonly Expr[], scope: Scope): Shape {
  let value: Shape = NULL;
  let store = m.store;
  for (const [i, statement] of body.entries()) {
    if (!m.alive) {
      m.leftovers.skip(m, body.slice(i), scope, store);
      break;
    }
    store = m.store;
    value = evaluate(m, statement, scope);
  }
  return value;
}

function makeClosure(m: Machine, fn: FunctionExpr, scope: Scope): Shape {
  const closure = new Closure(fn, pin(scope));
  scope.find(({ frame }) => frame)?.frame?.closures.push(closure);
  m.leftovers.defined(m, closure);
  return functionShape(closure);
}

function previousLink(m: Machine, node: CallExpr): CallExpr | undefined {
  const infix = node.form === 'operator' && node.args.length === 2 && !isCallTo(node, '~', ':=', '%do%', '%dopar%');
  const input = node.pipe?.input ?? (infix ? node.args[0]?.value : undefined);
  return input?.kind === 'call' && !m.ready.has(input) ? input : undefined;
}

function evaluateChain(m: Machine, node: CallExpr, scope: Scope): Shape {
  const chain: CallExpr[] = [];
  for (let link = previousLink(m, node); link; link = previousLink(m, link)) chain.push(link);
  if (chain.length <= MAX_NESTED_CHAIN) return evaluateCall(m, node, scope);
  try {
    for (const link of chain.toReversed()) m.ready.set(link, evaluate(m, link, scope));
    return evaluateCall(m, node, scope);
  } finally {
    for (const link of chain) m.ready.delete(link);
  }
}

function compute(m: Machine, node: Expr, scope: Scope): Shape {
  switch (node.kind) {
    case 'literal':
      return m.workspace.privateValues.literal(node, literalShape(m, node));
    case 'name':
      return evaluateName(m, node, scope);
    case 'call':
      return scope.interceptor?.(node, scope) ?? evaluateChain(m, node, scope);
    case 'assign':
      return evaluateAssignment(m, node, scope);
    case 'function':
      return makeClosure(m, node, scope);
    case 'block':
      return evaluateSequence(m, node.body, scope);
    case 'if':
      return evaluateIf(m, node, scope);
    case 'break':
    case 'next':
      return evaluateJump(m, node, scope);
    case 'broken':
      return evaluateBroken(m, node, scope);
    default:
      return evaluateLoop(m, node, scope);
  }
}

/** Gives `unreachable` exactly when the path ends. */
export function evaluate(m: Machine, node: Expr, scope: Scope): Shape {
  if (!m.alive) return UNREACHABLE;
  const ready = m.ready.size > 0 ? m.ready.get(node) : undefined;
  if (ready) return ready;
  m.budget.steps++;
  return record(m, node, compute(m, node, scope));
}

export function record(m: Machine, node: Expr, value: Shape): Shape {
  const shape = m.alive ? stamped(m, value, node) : UNREACHABLE;
  m.recorder.value(node, shape, m.context);
  return m.privacy.taken(shape, m.context);
}

export function inMask(m: Machine, parent: Scope, mask: Mask, body: (scope: Scope) => Shape): Shape {
  const scope = m.newScope(parent);
  scope.mask = mask;
  scope.interceptor = mask.intercept ?? parent.interceptor;
  const value = body(scope);
  if (mask.assigned) for (const cell of cellsIn(m, scope)) mask.assigned(cell.variable.name, cell.shape, !cell.partial);
  if (!scope.pinned) m.drop(scope);
  return value;
}
