/** Which expressions count as statements, where a caller asks what a name holds before one. */
import type { Expr } from './syntax.js';

/** rlang's `{{ x }}`. */
const isEmbrace = (node: Expr | undefined): boolean =>
  node?.kind === 'block' && node.body.length === 1 && node.parent?.kind === 'block' && node.parent.body.length === 1;

/** What stands at the top level or in braces; a body, a branch or a formal's default; and any assignment. */
export function startsStatement(node: Expr): boolean {
  const { parent } = node;
  if (!parent || node.kind === 'assign') return true;
  switch (parent.kind) {
    case 'block':
      return parent.bracket === '{' && !isEmbrace(node) && !(node.kind === 'name' && isEmbrace(parent));
    case 'if':
      return parent.condition !== node;
    case 'function':
      return parent.body === node || parent.parameters.some((formal) => formal.default === node);
    case 'for':
    case 'while':
    case 'repeat':
      return parent.body === node;
    default:
      return false;
  }
}

/** The innermost statement that the node is part of. For a formal, that is its function's body. */
export function statementAround(node: Expr): Expr {
  let statement = node;
  while (statement.parent && !startsStatement(statement)) {
    if (statement.parent.kind === 'function') return statement.parent.body;
    statement = statement.parent;
  }
  return statement;
}
