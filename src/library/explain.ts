/** The definitions and calls that led to a shape, from the value back to where it began. */
import { type PublicShape, type Shape, toPublic } from '../../lattice/index.js';
import type { Expr, FunctionExpr, NodeId } from '../flowr/syntax.js';
import { childrenOf, walk } from '../flowr/walk.js';
import { type Definition, type Facts, rowsAt } from '../interpreter/facts.js';
import { inputsOf } from './origins.js';
import { excerpt, type Numbered, type Place, placeOfNode } from './place.js';

export interface ExplanationStep<Id = NodeId> extends Place<Id> {
  /** 0 for the value that was asked about. A step leads to the nearest one before it that is less deep. */
  readonly depth: number;
  readonly kind: Definition['role'] | 'call' | 'use';
  readonly code: string;
  readonly shape: PublicShape;
}

export interface Explanation<Id = NodeId> {
  readonly steps: readonly ExplanationStep<Id>[];
  /** There were more steps than are listed. */
  readonly truncated?: true;
  /** For an unknown shape, the expression at which it arose. */
  readonly lostAt?: Place<Id> & { readonly code: string; readonly reason: string };
}

export type Link = Definition | Expr;

const MAX_STEPS = 40;
const MAX_SEARCHED = 500;

const isDefinition = (link: Link): link is Definition => 'role' in link;

const isReturn = (facts: Facts, node: Expr): boolean =>
  node.kind === 'call' && rowsAt(facts, node).some(({ model }) => model.intrinsic === 'return');

function resultsOf(facts: Facts, fn: FunctionExpr): Expr[] {
  const results: Expr[] = [];
  walk(fn.body, (node) => {
    if (isReturn(facts, node)) results.push(node);
    return node.kind !== 'function';
  });
  return [...results, fn.body];
}

/** The expressions that a node merely hands on, or `undefined` if it is a step of its own. */
function passedThrough(facts: Facts, node: Expr): readonly Link[] | undefined {
  if (node.kind === 'name') return facts.originsOf(node).length > 0 ? facts.originsOf(node) : undefined;
  if (node.kind === 'block') return node.body.slice(-1);
  if (node.kind === 'if') return childrenOf(node).slice(1);
  if (node.kind === 'assign') return [node.value];
  return isReturn(facts, node) ? childrenOf(node).slice(1) : node.kind === 'call' ? undefined : [];
}

function causesOf(facts: Facts, link: Link): readonly Link[] {
  if (isDefinition(link)) return inputsOf(link);
  if (link.kind !== 'call') return facts.originsOf(link);
  const callees = facts.calleesOf(link);
  const results = [...(callees?.functions ?? [])].flatMap((fn) => resultsOf(facts, fn));
  // A function of the source leads to its arguments through its parameters.
  const args = results.length > 0 && callees?.rows.size === 0 ? [] : childrenOf(link).slice(1);
  return [...facts.originsOf(link), ...args, ...results];
}

/** The steps that a step's value comes from directly. */
function stepsBehind(facts: Facts, link: Link): Link[] {
  const steps: Link[] = [];
  const pending = causesOf(facts, link).toReversed();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const inner = isDefinition(next) ? undefined : passedThrough(facts, next);
    if (inner) for (const cause of inner.toReversed()) pending.push(cause);
    else steps.push(next);
  }
  return steps;
}

function codeOf(link: Link): string {
  if (!isDefinition(link)) return excerpt(link);
  return link.role === 'parameter' || link.role === 'loop' ? link.name : excerpt(link.binder);
}

/** A shortest chain of steps back to an expression; empty if there is none. */
function wayTo(facts: Facts, start: Link, goal: Expr, passable: (link: Link) => boolean): Set<Link> {
  const reachedFrom = new Map<Link, Link | undefined>([[start, undefined]]);
  for (const link of reachedFrom.keys()) {
    if (link === goal || reachedFrom.size > MAX_SEARCHED) break;
    for (const cause of stepsBehind(facts, link)) {
      if (!reachedFrom.has(cause) && passable(cause)) reachedFrom.set(cause, link);
    }
  }
  const way = new Set<Link>();
  if (!reachedFrom.has(goal)) return way;
  for (let link: Link | undefined = goal; link; link = reachedFrom.get(link)) way.add(link);
  return way;
}

export function explain<Id>(subject: Numbered<Id>, start: Link, shape: Shape): Explanation<Id> {
  const { facts } = subject.run;
  const lost = shape.kind === 'unknown' ? facts.originOfUnknown(shape) : undefined;
  const shapeOf = (link: Link): Shape | undefined => (isDefinition(link) ? link.shape : facts.shapeOf(link));
  // The way to an unknown leads through the values that are unknown for the same reason.
  const matters = (link: Link): boolean => {
    const own = shapeOf(link);
    if (!own || own.kind === 'unreachable' || (isDefinition(link) ? link.node : link).script.computed) return false;
    return !lost || (own.kind === 'unknown' && facts.originOfUnknown(own) === lost);
  };

  const way = lost && wayTo(facts, start, lost, matters);
  const isShown = (link: Link): boolean => (way?.size ? way.has(link) : matters(link));

  const steps: ExplanationStep<Id>[] = [];
  const seen = new Set<Link>([start]);
  const pending = [{ link: start, depth: 0 }];
  for (let next = pending.pop(); next; next = steps.length < MAX_STEPS ? pending.pop() : undefined) {
    const { link, depth } = next;
    steps.push({
      depth,
      kind: isDefinition(link) ? link.role : link.kind === 'call' ? 'call' : 'use',
      ...placeOfNode(subject, isDefinition(link) ? link.node : link),
      code: codeOf(link),
      shape: toPublic(shapeOf(link) ?? shape),
    });
    const causes = [...new Set(stepsBehind(facts, link))].filter((cause) => !seen.has(cause) && isShown(cause));
    for (const cause of causes.reverse()) {
      seen.add(cause);
      pending.push({ link: cause, depth: depth + 1 });
    }
  }
  const reason = shape.kind === 'unknown' ? shape.reason : '';
  return {
    steps,
    ...(pending.length > 0 && { truncated: true }),
    ...(lost && !lost.script.computed && { lostAt: { ...placeOfNode(subject, lost), code: excerpt(lost), reason } }),
  };
}
