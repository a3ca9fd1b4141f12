/** Whether code is prepared for a call to fail, or may never come to it. */
import type { Expr } from '../flowr/syntax.js';
import { containsNode } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { isCallWith } from '../models/traits.js';
import { conditionsFor, isDecided } from '../program/guards.js';
import { callersOf } from './live-code.js';

/** Whether some way from the top level to the node passes neither a `try` nor an open condition that `counts`. */
function isExposed(facts: Facts, node: Expr, counts: (condition: Expr) => boolean): boolean {
  const sites = new Set([node]);
  const guards = (child: Expr, parent: Expr): boolean =>
    isCallWith(parent, 'catches') ||
    conditionsFor(child, parent).some((condition) => !isDecided(facts.shapeOf(condition)) && counts(condition));
  for (const site of sites) {
    let child = site;
    while (child.parent && child.kind !== 'function' && !guards(child, child.parent)) child = child.parent;
    if (child.kind === 'function') for (const caller of callersOf(facts).get(child) ?? []) sites.add(caller);
    else if (!child.parent) return true;
  }
  return false;
}

export const isUnguarded = (facts: Facts, node: Expr): boolean => isExposed(facts, node, () => true);

const testsForFile = (condition: Expr): boolean =>
  containsNode(condition, (part) => isCallWith(part, 'tests for a file'));

/** A run may come to it without having asked whether a file is there, and would stop. */
export const reliesOnFile = (facts: Facts, node: Expr): boolean => isExposed(facts, node, testsForFile);

/** It stands in a branch of such a question. */
export function asksForFile(node: Expr): boolean {
  for (let child = node; child.parent; child = child.parent) {
    if (conditionsFor(child, child.parent).some(testsForFile)) return true;
  }
  return false;
}
