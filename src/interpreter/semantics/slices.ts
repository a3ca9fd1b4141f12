/** The code that a value comes from, for questions that its shape cannot answer. */
import { MAX_SLICE_NODES } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { walk } from '../../flowr/walk.js';
import type { Context } from '../state/context.js';

/** The nodes of the expression and of the definitions that have reached its names so far, the nearest first. */
export function codeBehind(cx: Context, expr: Expr): Expr[] {
  const nodes: Expr[] = [];
  const roots = new Set([expr]);
  for (const root of roots) {
    walk(root, (node) => {
      if (nodes.length >= MAX_SLICE_NODES) return false;
      nodes.push(node);
      for (const { role, sources } of (node.kind === 'name' && cx.recorder.nodes.get(node)?.origins) || []) {
        // Another call may pass a value of the same shape from other code.
        if (role === 'parameter') cx.flow.dependsOnCaller();
        for (const source of sources) roots.add(source);
      }
      return true;
    });
  }
  return nodes;
}
