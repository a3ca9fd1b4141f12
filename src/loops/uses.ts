/** Where code uses one of R's own functions, by name. */
import type { Expr } from '../flowr/syntax.js';
import { isCallee, nameOrString, walk } from '../flowr/walk.js';
import { isCallWith } from '../models/traits.js';

/** `rm` in `do.call("rm", ...)` and in `lapply(names, rm)`. */
export const isHandedOver = (node: Expr): boolean => isCallWith(node.parent, 'calls by name') && !isCallee(node);

/** The names, and the strings that stand for functions. `skip` leaves a node out with all that is in it. */
export function usesOf(roots: readonly Expr[], names: ReadonlySet<string>, skip?: (node: Expr) => boolean): Expr[] {
  const uses: Expr[] = [];
  walk(roots, (node) => {
    if (skip?.(node)) return false;
    if (names.has(nameOrString(node) ?? '') && (node.kind === 'name' || isHandedOver(node))) uses.push(node);
    return true;
  });
  return uses;
}
