/** What the code of a replacement shows: that it skips no position of a list, or adds no column to a table. */
import { cached } from '../../../../lattice/index.js';
import { lookAhead } from '../../../flowr/look-ahead.js';
import type { Expr, For, Script } from '../../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, nameOrString, rootOfTarget, syntaxKey } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';

const CONVERTS = /^(?:as\.[a-z]+|[ls]?apply|factor|scale|round)$/;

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

/** `d[, v] <- f(d[, v])` has read the columns that it writes, provided that each function on the way needs its argument. */
export function readsWhatItWrites(call: Call): boolean {
  const { node } = call;
  const indexedByNames = node.kind === 'call' && node.args.every(({ value }) => !value || value.kind === 'name');
  if (!indexedByNames || node.parent?.kind !== 'assign' || node.parent.target !== node) return false;
  let value: Expr | undefined = node.parent.value;
  while (value?.kind === 'call' && syntaxKey(value) !== syntaxKey(node)) {
    const name = calleeName(value) ?? '';
    if (!CONVERTS.test(name) || call.peek(name) || value.args[0]?.name) return false;
    value = value.args[0]?.value;
  }
  return value?.kind === 'call';
}

const assignsOutward = cached(({ body }: Script): boolean =>
  body.some((statement) => containsNode(statement, (node) => node.kind === 'assign' && node.outer)),
);

function countsFromOne({ sequence }: For): boolean {
  const start = isCallTo(sequence, ':') ? sequence.args[0]?.value : undefined;
  return (start?.kind === 'literal' && start.value === 1) || isCallTo(sequence, 'seq_len', 'seq_along');
}

const loopFillsInOrder = cached((node: Expr): boolean => {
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
  return !containsNode(loop.body, interferes);
});

/** `for (i in 1:n) l[[i]] <- v`, where every turn gets to that statement and nothing else changes `l` or `i`. */
export const fillsInOrder = (node: Expr): boolean =>
  loopFillsInOrder(node) && !lookAhead(node.script, 'assigns outward', assignsOutward);
