/** Which definitions a value comes from. */
import type { Expr } from '../flowr/syntax.js';
import { walk } from '../flowr/walk.js';
import type { Definition, Facts } from '../interpreter/facts.js';

/** The definitions that evaluating the expressions reads directly. A function that is only made reads none. */
export function definitionsReadBy(facts: Facts, expressions: readonly Expr[]): Definition[] {
  const found = new Set<Definition>();
  walk(expressions, (node) => {
    for (const origin of facts.originsOf(node)) if (!origin.node.script.computed) found.add(origin);
    return node.kind !== 'function';
  });
  const rank = ({ node }: Definition): number => node.script.firstId;
  return [...found].sort((a, b) => rank(a) - rank(b) || a.node.start - b.node.start);
}

/** What a definition's value is computed from; an update also builds on the variable as it was. */
export const inputsOf = ({ role, node, sources }: Definition): Expr[] => [
  ...new Set(role === 'update' ? [node, ...sources] : sources),
];
