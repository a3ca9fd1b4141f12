/** Seeds that hold for a stretch of code only. */
import type { Expr } from '../flowr/syntax.js';
import { calleeName } from '../flowr/walk.js';
import { hasTrait, isCallWith } from '../models/traits.js';

/** The `with_seed()` around the node, or a `local_seed()` before it in its function. */
export function localSeedOf(node: Expr): Expr | undefined {
  for (let outer: Expr | undefined = node.parent; outer; outer = outer.parent) {
    const before = outer.kind === 'block' ? outer.body.filter(({ end }) => end <= node.start) : [];
    const seed = before.findLast((statement) => isCallWith(statement, 'seeds its frame'));
    if (seed) return seed;
    if (hasTrait(calleeName(outer), 'seeds its argument')) return outer;
  }
  return undefined;
}
