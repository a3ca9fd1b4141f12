/** What `if`, `while`, `&&`, `||` and `switch` demand of the value that decides. */
import { exactCount, isKind, lengthOf, type Shape, stringOf } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Context, RowCall } from '../state/context.js';

/** What takes a condition. An assertion takes `all` of its values. */
export type Taker = 'if' | 'while' | '&&' | '||' | 'all';

const LOGICAL_TEXT = /^(T|F|TRUE|FALSE|true|false|True|False)$/;

function surplusOf(value: Shape): string | undefined {
  const length = lengthOf(value);
  if (!isKind(value, 'vector', 'matrix') || length[0] < 2) return undefined;
  return `${exactCount(length) === undefined ? 'at least ' : ''}${length[0]} values`;
}

function faultOf(value: Shape, taker: Taker): string | undefined {
  const isOperator = taker === '&&' || taker === '||';
  const surplus = surplusOf(value);
  if (surplus && isOperator)
    return `${surplus}, an error since R 4.3; \`${taker.charAt(0)}\` works on each, and \`any()\` or \`all()\` gives one`;
  if (surplus) return `${surplus}; \`ifelse()\` chooses for each, and \`any()\` or \`all()\` gives one`;
  if (value.kind === 'null') return 'NULL';
  // The operators make NA of an empty vector.
  if (!isOperator && isKind(value, 'vector', 'null') && lengthOf(value)[1] === 0) return 'no value at all';
  const text = stringOf(value);
  if (isOperator && text !== undefined) return 'text';
  return text === undefined || LOGICAL_TEXT.test(text) ? undefined : 'text';
}

const isNA = (node: Expr | undefined): boolean =>
  node?.kind === 'literal' && node.value === undefined && (node.type === 'bool' || node.type === 'number');

/** Shapes do not tell NA from other values, so only the code can. `&&` and `||` accept it. */
function spelledNA(node: Expr, value: Shape): string | undefined {
  if (node.parent?.kind !== 'if' && node.parent?.kind !== 'while') return undefined;
  if (isNA(node)) return 'NA';
  const compares = isCallTo(node, '==', '!=') && node.args.some((arg) => isNA(arg.value));
  return compares && value.kind === 'vector'
    ? 'NA, as from every comparison with NA; `is.na()` tests for it'
    : undefined;
}

export function checkCondition(cx: Context, node: Expr, value: Shape, taker: Taker): void {
  const fault = taker === 'all' ? undefined : (faultOf(value, taker) ?? spelledNA(node, value));
  if (!fault) return;
  cx.flow.report({
    rule: 'invalid-condition',
    severity: 'error',
    node,
    message: `\`${taker}\` needs one TRUE or FALSE, but gets ${fault}`,
    context: cx.position.chain,
    subject: node,
    subjectShape: value,
  });
}

export function checkSelector(call: RowCall): void {
  const value = call.shape('EXPR');
  const fault = value.kind === 'null' ? 'NULL' : surplusOf(value);
  if (fault) call.fail('invalid-condition', `\`switch\` needs one value, but gets ${fault}`);
}
