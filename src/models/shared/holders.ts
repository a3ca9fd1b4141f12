/** In code among columns, `other$id` takes a member of a variable, and names no column (assumption A34). */
import { cached } from '../../../lattice/index.js';
import type { Expr, Name } from '../../flowr/syntax.js';
import { containsNode, isCallTo } from '../../flowr/walk.js';

/** For `d` in `d$x`, `d[[v]]` and `d[i, j]`, and for the `x` too, that `d`. Pronouns such as `.data` are none. */
export function holderOf(node: Expr): Name | undefined {
  const { parent } = node;
  if (!isCallTo(parent, '$', '[[', '[') || (parent.callee.name === '[' && parent.args.length < 3)) return undefined;
  const holder = parent.args[0]?.value;
  const isPart = node === holder || parent.callee.name === '$';
  return isPart && holder?.kind === 'name' && !holder.name.startsWith('.') ? holder : undefined;
}

/** Such code may give the table itself a variable's name. */
export const bindsNames = cached((code: Expr): boolean =>
  containsNode(code, ({ kind }) => kind === 'assign' || kind === 'function'),
);
