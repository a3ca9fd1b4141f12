/** `dt[i, j, by]`, which is several primitives by its parts. */
import { isKind, lengthOf, stringsOf } from '../../lattice/index.js';
import type { Argument, CallExpr, Expr } from '../flowr/syntax.js';
import { containsNode, isCallTo, nameOrString, withoutParentheses } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { matchArguments } from '../models/signature.js';
import { isCallWith } from '../models/traits.js';
import { isSpecialSymbol } from './callees.js';
import type { Primitive } from './draft.js';
import { isRemoval, rowStep } from './index-parts.js';
import { codeOf, labelled, textsOf } from './text.js';

const FORMALS = ['x', 'i', 'j', 'by', 'keyby', '...'];
const isUpdate = (node: Expr | undefined): boolean => isCallWith(node, 'updates columns');

const itemsOf = (node: Expr): readonly Argument[] => (isCallTo(node, '.', 'list') ? node.args : [{ value: node }]);

function listed(facts: Facts, node: Expr | undefined): string[] | undefined {
  if (!node) return undefined;
  return itemsOf(node).flatMap(({ name, value }) => {
    if (!value) return [];
    return name ? [labelled(name, codeOf(value))] : textsOf(facts, value);
  });
}

function updateStep(facts: Facts, update: CallExpr, params: Primitive['params']): Primitive {
  const [left, right] = update.args.map((arg) => arg.value);
  if (update.args.some((arg) => arg.name) || !left || !right) {
    const columns = update.args.flatMap((arg) => arg.name ?? []);
    const removes = update.args.every((arg) => isRemoval(facts, arg.value));
    return removes
      ? { kind: 'data-select', params: { drop: columns } }
      : { kind: 'data-mutate', params: { columns, ...params } };
  }
  const name = nameOrString(left);
  const columns = name === undefined ? textsOf(facts, withoutParentheses(left)) : [name];
  if (isRemoval(facts, right)) return { kind: 'data-select', params: { drop: columns } };
  return { kind: 'data-mutate', params: { columns, value: codeOf(right), ...params } };
}

/** What `j` does without `by`: pick columns, compute new ones, or sum them up. */
function kindOfJ(facts: Facts, node: CallExpr, j: Expr): Primitive['kind'] {
  const values = itemsOf(j).flatMap((item) => item.value ?? []);
  const picks = (value: Expr): boolean =>
    value.kind === 'name'
      ? value.name !== '.N'
      : value.kind === 'literal' || (isCallTo(value, '-') ? value.args.length === 1 : isCallTo(value, 'c', ':', '!'));
  const byName = node.args.some((arg) => arg.name === 'with') || stringsOf(facts.shapeIfReached(j)) !== undefined;
  if (byName || values.every(picks)) return 'data-select';
  const isSingle = (value: Expr): boolean => {
    const shape = facts.shapeIfReached(value);
    return (shape !== undefined && lengthOf(shape)[1] === 1) || containsNode(value, isSpecialSymbol);
  };
  if (values.every(isSingle)) return 'data-aggregate';
  return isCallTo(j, '.', 'list') ? 'data-mutate' : 'data-select';
}

export function dataTableSteps(facts: Facts, node: CallExpr): Primitive[] {
  const { named } = matchArguments(FORMALS, node.args);
  const [i, j] = [named.get('i')?.value, named.get('j')?.value];
  const option = (name: string): Expr | undefined => node.args.find((arg) => arg.name === name)?.value;
  const by = listed(facts, (named.get('by') ?? named.get('keyby'))?.value);
  const other = i && facts.shapeIfReached(i);
  const steps: Primitive[] = [];

  const joins = i !== undefined && (option('on') !== undefined || (other !== undefined && isKind(other, 'dataset')));
  const updates = j?.kind === 'call' && isUpdate(j);
  if (joins) {
    const type = updates ? 'left' : isCallTo(i, '!') ? 'anti' : option('nomatch') ? 'inner' : 'right';
    steps.push({ kind: 'data-join', params: { type, by: listed(facts, option('on')) }, restricts: !updates });
  } else if (i && !updates) steps.push(rowStep(facts, i));

  if (updates) steps.push(updateStep(facts, j, { condition: i && !joins ? codeOf(i) : undefined, by }));
  else if (j) {
    const kind = by ? 'data-aggregate' : kindOfJ(facts, node, j);
    steps.push({ kind, params: { columns: listed(facts, j), by } });
  }
  return steps;
}
