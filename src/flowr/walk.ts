/** Reading the syntax tree. Pipes and sums nest thousands deep, so nothing here recurses. */
import type { Argument, Broken, CallExpr, Expr, FunctionExpr, Literal, Loop, Name, Script } from './syntax.js';

/** In the order of evaluation. */
export function childrenOf(node: Expr): readonly Expr[] {
  switch (node.kind) {
    case 'call': {
      const children = [node.callee];
      for (const { value } of node.args) if (value) children.push(value);
      return children;
    }
    case 'assign':
      return [node.value, node.target];
    case 'function':
      return [...node.parameters.flatMap((p) => (p.default ? [p.name, p.default] : [p.name])), node.body];
    case 'block':
      return node.body;
    case 'if':
      return node.otherwise ? [node.condition, node.then, node.otherwise] : [node.condition, node.then];
    case 'for':
      return [node.sequence, node.variable, node.body];
    case 'while':
      return [node.condition, node.body];
    case 'repeat':
      return [node.body];
    case 'broken':
      return [...node.callees, ...node.operands, ...node.targets];
    default:
      return [];
  }
}

/** Visits parents before children. Returning `false` skips a node's children. */
export function walk(roots: Expr | readonly Expr[], visit: (node: Expr) => unknown): void {
  const pending = 'kind' in roots ? [roots] : roots.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (visit(node) === false || node.kind === 'name' || node.kind === 'literal') continue;
    if (node.kind === 'call') {
      // The commonest node gets no list of its children.
      for (let i = node.args.length - 1; i >= 0; i--) {
        const value = node.args[i]?.value;
        if (value) pending.push(value);
      }
      pending.push(node.callee);
      continue;
    }
    const children = childrenOf(node);
    for (let i = children.length - 1; i >= 0; i--) pending.push(children[i] as Expr);
  }
}

/** For the parser, which makes children before their parents. */
export function linkParents(root: Expr): void {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    for (const child of childrenOf(node)) {
      (child as { parent?: Expr }).parent = node;
      if (child.kind !== 'name' && child.kind !== 'literal') pending.push(child);
    }
  }
}

export const brokenStatementsOf = ({ body }: Script): Broken[] => body.filter((node) => node.kind === 'broken');

export function containsNode(root: Expr, test: (node: Expr) => boolean): boolean {
  let found = false;
  walk(root, (node) => !(found ||= test(node)));
  return found;
}

/** All that tells a node from others with the same children. */
function ownSyntax(node: Expr): unknown {
  if (node.kind === 'name') return [node.namespace, node.name];
  if (node.kind === 'literal') return [node.type, String(node.value)];
  if (node.kind === 'call') return node.args.map(({ name, value }) => [name, value !== undefined]);
  return [node.kind, childrenOf(node).length, node.kind === 'assign' && node.outer];
}

/** The same for expressions that differ only in spaces, comments and quotes. */
export function syntaxKey(root: Expr): string {
  const parts: unknown[] = [];
  walk(root, (node) => parts.push(ownSyntax(node)));
  return JSON.stringify(parts);
}

/** The name of the function or operator, for a call that has one. */
export const calleeName = (node: Expr | undefined): string | undefined =>
  node?.kind === 'call' && node.callee.kind === 'name' ? node.callee.name : undefined;

export function isCallTo(node: Expr | undefined, ...names: string[]): node is CallExpr & { readonly callee: Name } {
  const name = calleeName(node);
  return name !== undefined && names.includes(name);
}

/** The call whose function the node is. */
export const callNamedBy = (node: Expr): CallExpr | undefined =>
  node.parent?.kind === 'call' && node.parent.callee === node ? node.parent : undefined;

export const isCallee = (node: Expr): boolean => callNamedBy(node) !== undefined;

/** The whole left side of an assignment. */
export const isTarget = (node: Expr): boolean => node.parent?.kind === 'assign' && node.parent.target === node;

export const isLoop = (node: Expr): node is Loop =>
  node.kind === 'for' || node.kind === 'while' || node.kind === 'repeat';

export const isDots = ({ value }: Argument): boolean => value?.kind === 'name' && value.name === '...';

/** The arguments that are not left empty; none for what is no call. */
export const argumentValues = (node: Expr | undefined): Expr[] =>
  node?.kind === 'call' ? node.args.flatMap(({ value }) => value ?? []) : [];

/** The text of a bare name or a string literal. */
export function nameOrString(node: Expr | undefined): string | undefined {
  if (node?.kind === 'name') return node.name;
  return node?.kind === 'literal' && typeof node.value === 'string' ? node.value : undefined;
}

export function withoutParentheses(node: Expr): Expr {
  let inner = node;
  while (inner.kind === 'block' && inner.bracket === '(' && inner.body[0]) inner = inner.body[0];
  return inner;
}

/** The variable that an assignment to this target binds: `x` in `names(x$a)[2]`. */
export function rootOfTarget(target: Expr): Name | Literal | undefined {
  let node: Expr | undefined = target;
  while (node?.kind === 'call') node = node.args[0]?.value;
  return node?.kind === 'name' || (node?.kind === 'literal' && node.type === 'string') ? node : undefined;
}

/** `d$speed` for its `speed`, which is a string to the interpreter and the member to a reader. */
export function accessNamedBy(node: Expr): CallExpr | undefined {
  const { parent } = node;
  return parent?.kind === 'call' && parent.form === 'member' && parent.args[1]?.value === node ? parent : undefined;
}

export function enclosingFunction(node: Expr): FunctionExpr | undefined {
  let outer = node.parent;
  while (outer && outer.kind !== 'function') outer = outer.parent;
  return outer;
}

export function isWithin(node: Expr, outer: Expr): boolean {
  let inner: Expr | undefined = node;
  while (inner && inner !== outer) inner = inner.parent;
  return inner !== undefined;
}

export function topLevelAround(node: Expr): Expr {
  let statement = node;
  while (statement.parent) statement = statement.parent;
  return statement;
}

/** A pipe's own span is that of its last stage. */
function firstInputOf(node: Expr): Expr {
  let first = node;
  while (first.kind === 'call' && first.pipe) first = first.pipe.input;
  return first;
}

/** For a pipe, that of its first input. */
export const startOf = (node: Expr): number => Math.min(firstInputOf(node).start, node.start);

/** The expression as written; for a pipe, from its first input on. */
export const sourceText = (node: Expr): string => node.script.text.slice(startOf(node), node.end);

export const firstLineOf = (node: Expr): number => Math.min(firstInputOf(node).line, node.line);

/** For a call of `return`: magrittr skips it as a last stage, so the function goes on. */
export const onlyEndsPipe = (node: Expr): boolean =>
  node.kind === 'call' && node.pipe !== undefined && node.pipe.operator !== '|>';
