/** What the text tells of a name: whether it is a function's own, and whether it may be a column. */
import { cached, hasField } from '../../../lattice/index.js';
import type { Expr, FunctionExpr, Name } from '../../flowr/syntax.js';
import { enclosingFunction, isCallTo, isWithin, rootOfTarget, walk } from '../../flowr/walk.js';
import type { Definition, Facts } from '../../interpreter/facts.js';
import { hasRole, isDataTableCall, passedTo } from '../../recognizer/callees.js';
import { argumentFor } from './code.js';

/** By name, the offset from which a function has a variable of its own. */
const localsOf = cached((fn: FunctionExpr): ReadonlyMap<string, number> => {
  const locals = new Map(fn.parameters.map(({ name }) => [name.name, -1]));
  walk(fn.body, (node) => {
    const target =
      node.kind === 'for' ? node.variable : node.kind === 'assign' && !node.outer ? node.target : undefined;
    if (target?.kind === 'name' && !locals.has(target.name)) {
      locals.set(target.name, node.kind === 'for' ? target.end : node.end);
    }
    return node.kind !== 'function';
  });
  return locals;
});

export function isLocalName(node: Name): boolean {
  for (let fn = enclosingFunction(node); fn; fn = enclosingFunction(fn)) {
    if ((localsOf(fn).get(node.name) ?? Infinity) <= node.start) return true;
  }
  return false;
}

/** It binds a variable in the frame of the function in which it stands. */
export function bindsLocally({ role, node, binder }: Definition): boolean {
  if (role === 'parameter') return true;
  if (!enclosingFunction(binder)) return false;
  if (binder.kind === 'assign') return !binder.outer && rootOfTarget(binder.target) === node;
  return role === 'loop' || (role === 'update' && node.kind === 'name' && isLocalName(node));
}

/** The use gets its value within the same call of a function, so that no other statement is involved. */
export function isOwnValue(facts: Facts, use: Expr, definition: Definition): boolean {
  const { role, binder } = definition;
  if (role === 'parameter') return true;
  const fn = enclosingFunction(binder);
  if (!fn || !isWithin(use, fn)) return false;
  if (binder.kind !== 'call' || role === 'update') return bindsLocally(definition);
  return binder.form === 'call' && !argumentFor(facts, binder, 'envir', 'pos', 'inherits');
}

/** Whether the node stands in an argument that may be evaluated among the columns of a table, or not at all. */
export function mayBeMasked(facts: Facts, node: Expr): boolean {
  for (let inner = node, outer = node.parent; outer; inner = outer, outer = outer.parent) {
    if (outer.kind !== 'call' || outer.callee === inner) continue;
    const isFirst = outer.args[0]?.value === inner;
    if (outer.form === 'index' && !isFirst && isDataTableCall(facts, outer)) return true;
    const callees = facts.calleesOf(outer);
    if (!isFirst && callees?.unknown) return true;
    const evaluation = passedTo(facts, outer).find(({ value }) => value === inner)?.formal?.evaluation;
    const isControl = [...(callees?.rows ?? [])].some(({ model }) => model.intrinsic === 'local');
    if (!isControl && (evaluation === 'masked' || evaluation === 'quoted')) return true;
  }
  return false;
}

/** For a name that no run evaluates: the nearest call that takes data is given a table with that column. */
export function isSurelyColumn(facts: Facts, node: Name): boolean {
  for (
    let inner: Expr = node, outer = node.parent;
    outer?.kind === 'call' || outer?.kind === 'block';
    inner = outer, outer = outer.parent
  ) {
    const data =
      outer.kind === 'call' && outer.form === 'call'
        ? passedTo(facts, outer).find(({ formal }) => hasRole(formal, 'data') || formal?.name === 'data')
        : undefined;
    if (!data || data.value === inner) continue;
    const shape = facts.shapeOf(data.value);
    return shape?.kind === 'dataset' && hasField(shape.fields, node.name) === true;
  }
  return false;
}

/** A fit looks at a variable that is named like one in its formula, even where its data has that column. */
export function isHiddenByColumn(facts: Facts, use: Expr, { name }: Definition): boolean {
  if (use.kind !== 'call' || use.form !== 'call') return false;
  const formulas = use.args.flatMap(({ value }) => (isCallTo(value, '~') ? value : []));
  if (formulas.length === 0) return false;
  const namesakes: Expr[] = [];
  walk(use, (node) => (node.kind === 'name' && node.name === name ? namesakes.push(node) : true));
  const isColumn = (node: Expr): boolean =>
    facts.shapeOf(node) !== undefined && !facts.mayBeUnbound(node) && facts.originsOf(node).length === 0;
  return namesakes.length > 0 && namesakes.every(isColumn);
}
