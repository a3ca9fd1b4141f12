/** The accesses that are data work on a dataset and plumbing on anything else. */
import { isKind, mayBeKind, numberOf, type Shape, stringOf, stringsOf, withoutPrivate } from '../../lattice/index.js';
import type { Assignment, CallExpr, Expr } from '../flowr/syntax.js';
import { calleeName, isCallTo, nameOrString, withoutParentheses } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { callStep } from './calls.js';
import { isDataTableCall } from './callees.js';
import { dataTableSteps } from './data-table.js';
import type { Primitive } from './draft.js';
import { shapeAt, type UseEvidence } from './evidence.js';
import { indicesOf, isRemoval, rowStep } from './index-parts.js';
import { codeOf, textsOf } from './text.js';

const isAccess = (node: Expr | undefined): node is CallExpr => isCallTo(node, '[', '[[', '$');

/**
 * A variable, or some of its rows and columns. Only these are taken for datasets without evidence: a call's result or a
 * member is far more often a matrix, a part of a fit or a list of settings.
 */
function isVariable(node: Expr | undefined): boolean {
  let inner = node && withoutParentheses(node);
  while (isCallTo(inner, '[') && indicesOf(inner).length === 2) inner = inner.args[0]?.value;
  return inner?.kind === 'name';
}

/** Whether the access is in the index of another, or in the value that a column is given. */
function servesAnotherAccess(node: Expr): boolean {
  for (let child = node, outer = node.parent; outer; child = outer, outer = outer.parent) {
    if (outer.kind === 'assign') return outer.target.kind === 'call';
    if (outer.kind === 'call' && outer.form === 'index' && outer.args[0]?.value !== child) return true;
    if (outer.kind !== 'call' && !(outer.kind === 'block' && outer.bracket === '(')) return false;
  }
  return false;
}

const picksOne = (index: Shape): boolean => stringOf(index) !== undefined || (numberOf(index) ?? 0) > 0;

/** `d[, "x"]` or `d[i, j]` in the middle of a computation is a way to write `d$x`, and no stage of the data. */
function readsValues(facts: Facts, node: CallExpr, rows: Expr | undefined, columns: Expr | undefined): boolean {
  const result = shapeAt(facts, node);
  const outer = node.parent;
  if (isKind(result, 'dataset') || node.pipe) return false;
  const isCondition = rows?.kind === 'call' && rows.form === 'operator' && !/^[-+:]$/.test(calleeName(rows) ?? '');
  const isOperand = outer?.kind === 'call' && !isCondition;
  if (isOperand && outer.form === 'operator') return true;
  if (!columns) return false;
  const isVector = !mayBeKind(result, 'dataset') || picksOne(shapeAt(facts, columns));
  return isVector && (isOperand || servesAnotherAccess(node));
}

export function readSteps(facts: Facts, uses: UseEvidence, node: CallExpr): Primitive[] {
  const subject = node.args[0]?.value;
  if (!subject || !isCallTo(node, '[') || facts.shapeIfReached(subject) === undefined) return [];
  const on = (byDefault: boolean, steps: () => Primitive[]): Primitive[] => {
    const evidence = uses.judge(subject, byDefault);
    return evidence ? steps().map((step) => ({ ...step, evidence, subject })) : [];
  };
  if (isDataTableCall(facts, node)) return on(true, () => dataTableSteps(facts, node));

  const indices = indicesOf(node);
  const [first, second] = indices;
  if (indices.length === 1 && first) {
    const params = (): Primitive['params'] => ({
      axis: 'columns',
      condition: codeOf(first),
      columns: stringsOf(withoutPrivate(shapeAt(facts, first))),
    });
    return on(false, () => [{ kind: 'data-filter', params: params() }]);
  }
  if (indices.length !== 2 || readsValues(facts, node, first, second)) return [];
  const byDefault = (isVariable(subject) || uses.isUsedAs(node, 'data')) && !uses.isUsedAs(node, 'not-data');
  return on(byDefault, () => [
    ...(first ? [rowStep(facts, first)] : []),
    ...(second ? [{ kind: 'data-select' as const, params: { columns: textsOf(facts, second) } }] : []),
  ]);
}

/** `layers[0]` is the access on the dataset; the others are applied to its result. */
function columnWrite(facts: Facts, { value }: Assignment, layers: readonly CallExpr[]): Primitive {
  const accesses = layers.filter((layer) => isAccess(layer));
  let columns: readonly string[] | undefined;
  let rows: Expr | undefined;
  for (const access of accesses) {
    const indices = indicesOf(access);
    const [first, second] = indices;
    if (indices.length > 1) {
      rows ??= first;
      columns ??= second && textsOf(facts, second);
    } else if (columns || isKind(shapeAt(facts, first), 'matrix')) rows ??= first;
    else if (first) columns = access.form === 'member' ? [nameOrString(first) ?? ''] : textsOf(facts, first);
  }
  if (layers.length === 1 && isRemoval(facts, value)) return { kind: 'data-select', params: { drop: columns } };
  const outermost = layers.at(-1);
  const sets = outermost && !isAccess(outermost) ? codeOf(outermost) : undefined;
  return { kind: 'data-mutate', params: { columns, condition: rows && codeOf(rows), sets, value: codeOf(value) } };
}

function layerStep(facts: Facts, uses: UseEvidence, node: Assignment, layers: CallExpr[]): Primitive | undefined {
  const [layer] = layers;
  const subject = layer?.args[0]?.value;
  if (!layer || !subject) return undefined;
  if (!isAccess(layer)) {
    const step = callStep(facts, uses, layer);
    const which = layers[1]?.args[1]?.value;
    const params = { columns: textsOf(facts, node.value), condition: which && codeOf(which) };
    return step && { ...step, call: undefined, params };
  }
  const shape = shapeAt(facts, subject);
  const isBag = mayBeKind(shape, 'list', 'null') && uses.isUsedAs(subject, 'bag');
  const byDefault =
    layer.form === 'member' && isVariable(subject) && !isKind(shapeAt(facts, node.value), 'function', 'environment');
  const evidence = uses.judge(subject, byDefault) ?? (isBag ? 'assumed' : undefined);
  return evidence && { ...columnWrite(facts, node, layers), evidence, subject };
}

/** The step of a replacement such as `tables$people$age[i] <- v`, if one of the objects on its way is a dataset. */
export function writeStep(facts: Facts, uses: UseEvidence, node: Assignment): Primitive | undefined {
  const layers: CallExpr[] = [];
  for (let layer: Expr | undefined = node.target; layer?.kind === 'call'; layer = layer.args[0]?.value) {
    layers.unshift(layer);
  }
  const stepAt = (depth: number): Primitive | undefined => layerStep(facts, uses, node, layers.slice(depth));
  const proved = layers.findIndex((layer) => isKind(shapeAt(facts, layer.args[0]?.value), 'dataset'));
  if (proved >= 0) return stepAt(proved);
  // Of several objects that may be datasets, the last one is taken for it, and those before it for lists.
  for (let depth = layers.length - 1; depth >= 0; depth--) {
    const step = stepAt(depth);
    if (step) return step;
  }
  return undefined;
}
