/** The name that rlang makes up for an unnamed argument, where R's deparser leaves no doubt about it. */
import type { CallExpr, Expr, Literal } from '../../../../flowr/syntax.js';
import { calleeName, isCallTo, nameOrString, sourceText } from '../../../../flowr/walk.js';

// Longer labels are shortened, and versions differ in how.
const MAX_LABEL = 55;
const TIGHT = new Set(['/', '^', ':']);
const SPACED = new Set(['+', '-', '*', '<', '>', '<=', '>=', '==', '!=', '&', '|', '&&', '||', '%in%']);
const PLAIN_NAME = /^(?:[A-Za-z]|\.(?!\d))[\w.]*$/;
const PLAIN_LITERAL = /^(?:(?:0|[1-9]\d{0,4})L?|(?:0|[1-9]\d{0,4})\.\d{0,2}[1-9]|TRUE|FALSE|NA|NULL)$/;

function literalText(node: Literal): string | undefined {
  if (typeof node.value === 'string') return /^[ !#-[\]-~]*$/.test(node.value) ? `"${node.value}"` : undefined;
  const text = sourceText(node);
  return PLAIN_LITERAL.test(text) ? text : undefined;
}

function callText(node: CallExpr): string | undefined {
  if (node.pipe || node.end - node.start > 10 * MAX_LABEL) return undefined;
  const name = calleeName(node) ?? '';
  const parts = node.args.map((arg) => {
    const value = arg.value && deparse(arg.value);
    if (value === undefined || !arg.name) return value;
    return PLAIN_NAME.test(arg.name) ? `${arg.name} = ${value}` : undefined;
  });
  if (parts.includes(undefined)) return undefined;
  const [first = '', ...others] = parts;
  if (node.form === 'call') {
    const callee = deparse(node.callee);
    return callee && `${callee}(${parts.join(', ')})`;
  }
  if (node.form === 'index') return `${first}${name}${others.join(', ')}${name === '[' ? ']' : ']]'}`;
  if (node.form === 'member') {
    const member = nameOrString(node.args[1]?.value) ?? '';
    return PLAIN_NAME.test(member) && sourceText(node).endsWith(member) ? `${first}${name}${member}` : undefined;
  }
  if (parts.length === 1) return name === '-' || (name === '!' && !first.startsWith('!')) ? name + first : undefined;
  if (TIGHT.has(name)) return parts.join(name);
  return SPACED.has(name) ? parts.join(` ${name} `) : undefined;
}

function deparse(node: Expr): string | undefined {
  switch (node.kind) {
    case 'name':
      if (!PLAIN_NAME.test(node.name) || node.name.startsWith('..')) return undefined;
      return node.namespace ? `${node.namespace}::${node.name}` : node.name;
    case 'literal':
      return literalText(node);
    case 'call':
      return callText(node);
    case 'block': {
      const inner = node.bracket === '(' && node.body[0] ? deparse(node.body[0]) : undefined;
      return inner && `(${inner})`;
    }
    default:
      return undefined;
  }
}

/** Whether this is `.data$x` or `.data[[x]]`, for the given pronoun. */
export function isPronounAccess(node: Expr, pronoun: '.data' | '.env'): boolean {
  const target = isCallTo(node, '$', '[[') ? node.args[0]?.value : undefined;
  return target?.kind === 'name' && target.name === pronoun;
}

export function labelOf(node: Expr): string | undefined {
  if (node.kind === 'name' && !node.namespace) return node.name;
  const text = deparse(node);
  return text !== undefined && text.length <= MAX_LABEL && !text.includes('.data') ? text : undefined;
}
