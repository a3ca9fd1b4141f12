/** Statements, which stand in the graph for all the syntax inside them. */
import type { Expr, FunctionExpr, Script } from '../../flowr/syntax.js';
import { walk } from '../../flowr/walk.js';

export type Scope = FunctionExpr | Script;

const hasBraces = (body: Expr): body is Expr & { kind: 'block' } => body.kind === 'block' && body.bracket === '{';

/** A parameter's default counts as a statement of its function. */
export function statementsOf(scope: Scope): readonly Expr[] {
  if (!('kind' in scope)) return scope.body;
  const { parameters, body } = scope;
  return [...parameters.flatMap((parameter) => parameter.default ?? []), ...(hasBraces(body) ? body.body : [body])];
}

export function statementAround(node: Expr): Expr {
  let inner = node;
  for (let outer = inner.parent; outer && outer.kind !== 'function'; outer = inner.parent) {
    if (hasBraces(outer) && outer.parent?.kind === 'function' && outer.parent.body === outer) break;
    inner = outer;
  }
  return inner;
}

/** Visits each node with its statement: first the scripts' top levels, then the functions as they are found. */
export function walkStatements(
  scripts: readonly Script[],
  visit: (node: Expr, statement: Expr, scope: Scope) => void,
): void {
  const scopes: Scope[] = [...scripts];
  for (const scope of scopes) {
    for (const statement of statementsOf(scope)) {
      walk(statement, (node) => {
        visit(node, statement, scope);
        if (node.kind === 'function') scopes.push(node);
        return node.kind !== 'function';
      });
    }
  }
}
