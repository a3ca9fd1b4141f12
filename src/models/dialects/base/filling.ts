/** The two ways of filling a list in which no position is skipped, so that R pads nothing with NULL. */
import { cached } from '../../../../lattice/index.js';
import type { Expr, For, Script } from '../../../flowr/syntax.js';
import { containsNode, isCallTo, nameOrString, rootOfTarget, syntaxKey } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';

/** The code of the object in which a replacement function replaces. */
export const replacedCode = (call: Call): Expr | undefined =>
  call.args[0]?.code?.expr ?? (call.node.kind === 'call' ? call.node.args[0]?.value : undefined);

/** `l[[length(l) + 1]] <- v`. */
export function appends(call: Call): boolean {
  const [whole, index] = [replacedCode(call), call.dots[0]?.code?.expr];
  if (!whole || !isCallTo(index, '+')) return false;
  const [length, step] = index.args.map(({ value }) => value);
  const measured = isCallTo(length, 'length') ? length.args[0]?.value : undefined;
  return step?.kind === 'literal' && step.value === 1 && !!measured && syntaxKey(measured) === syntaxKey(whole);
}

const assignsOutward = cached(({ body }: Script): boolean =>
  body.some((statement) => containsNode(statement, (node) => node.kind === 'assign' && node.outer)),
);

function countsFromOne({ sequence }: For): boolean {
  const start = isCallTo(sequence, ':') ? sequence.args[0]?.value : undefined;
  return (start?.kind === 'literal' && start.value === 1) || isCallTo(sequence, 'seq_len', 'seq_along');
}

/** `for (i in 1:n) l[[i]] <- v`, where every turn gets to that statement and nothing else changes `l` or `i`. */
export const fillsInOrder = cached((node: Expr): boolean => {
  const statement = node.parent;
  if (node.kind !== 'call' || statement?.kind !== 'assign' || statement.target !== node) return false;
  const loop = statement.parent?.kind === 'block' ? statement.parent.parent : statement.parent;
  const [target, index] = node.args.map(({ value }) => (value?.kind === 'name' ? value.name : undefined));
  if (loop?.kind !== 'for' || loop.variable.name !== index || target === undefined || !countsFromOne(loop))
    return false;
  const isOurs = (name: Expr | undefined): boolean => [target, index].includes(nameOrString(name) ?? '');
  const interferes = (other: Expr): boolean =>
    other.kind === 'next' ||
    (other.kind === 'for' && isOurs(other.variable)) ||
    (other.kind === 'assign' && other !== statement && isOurs(rootOfTarget(other.target))) ||
    isCallTo(other, 'assign', 'eval', 'load', 'source', '%<>%');
  return !containsNode(loop.body, interferes) && !assignsOutward(node.script);
});
