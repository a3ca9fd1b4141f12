/** Members, such as `study$waves[[i]]`, which have no binding of their own. */
import type { Expr, Name } from '../flowr/syntax.js';
import { isCallTo } from '../flowr/walk.js';

export interface MemberPath {
  readonly root: Name;
  /** The same for `$a` and `[["a"]]`, and for all computed indices. */
  readonly key: string;
}

export function memberPathOf(node: Expr): MemberPath | undefined {
  const members: unknown[] = [];
  let inner: Expr | undefined = node;
  for (; isCallTo(inner, '$', '[[', '@'); inner = inner.args[0]?.value) {
    const index: Expr | undefined = inner.args[1]?.value;
    members.push(index?.kind === 'literal' ? index.value : null);
  }
  return members.length > 0 && inner?.kind === 'name' ? { root: inner, key: JSON.stringify(members) } : undefined;
}
