/** Names that a piece of code binds for itself, so that they are no columns of the table that it runs on. */
import { cached } from '../../../lattice/index.js';
import type { Block, Expr, Name } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';

const LAMBDA_ARGUMENT = /^\.([xy]|\.\d+)?$/;

/** Where the block's first assignment of each name ends. */
const assignmentsIn = cached(({ body }: Block): ReadonlyMap<string, number> => {
  const ends = body.flatMap((one): [string, number][] =>
    one.kind === 'assign' && !one.outer && one.target.kind === 'name' ? [[one.target.name, one.end]] : [],
  );
  return new Map(ends.reverse());
});

function binds(parent: Expr, child: Expr, node: Name): boolean {
  switch (parent.kind) {
    case 'function':
      return parent.parameters.some(({ name }) => name.name === node.name);
    case 'for':
      return child !== parent.sequence && parent.variable.name === node.name;
    case 'block':
      return (assignmentsIn(parent).get(node.name) ?? Infinity) <= node.start;
    case 'assign':
      return parent.target === node;
    default:
      return isCallTo(parent, '~') && parent.args.length === 1 && LAMBDA_ARGUMENT.test(node.name);
  }
}

export function isBoundWithin(node: Name, root: Expr): boolean {
  for (let child: Expr = node; child !== root && child.parent; child = child.parent)
    if (binds(child.parent, child, node)) return true;
  return false;
}
