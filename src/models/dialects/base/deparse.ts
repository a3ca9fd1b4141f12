/** R's spelling of simple expressions, which become the names of unnamed columns. */
import { MAX_CODE_DEPTH } from '../../../../lattice/index.js';
import type { Argument, CallExpr, Expr } from '../../../flowr/syntax.js';
import { calleeName, nameOrString, sourceText } from '../../../flowr/walk.js';
import type { Arg } from '../../call.js';
import { makeName } from '../../shared/names.js';
import { allKnown } from '../../shared/text.js';

const PLAIN_LITERAL = /^([1-9]\d{0,3}L?|0|TRUE|FALSE|NA|"[\w .]*")$/;
const TIGHT_OPERATORS = [':', '/', '^'];
const SPACED_OPERATORS = ['+', '-', '*', '==', '<', '>'];
/** R breaks longer text into lines, and uses the first. */
const MAX_LINE = 55;

function spellCall(expr: CallExpr, name: string, depth: number): string | undefined {
  if (expr.form === 'member') {
    const [object, member] = [deparsed(expr.args[0]?.value, depth + 1), nameOrString(expr.args[1]?.value)];
    return object && member && sourceText(expr).endsWith(member) ? `${object}${name}${member}` : undefined;
  }
  const parts = allKnown(expr.args.map((arg) => spellArgument(arg, depth + 1)));
  if (!parts) return undefined;
  if (expr.form === 'call') return deparsed(expr.callee) && name !== 'I' ? `${name}(${parts.join(', ')})` : undefined;
  if (name === '[') return `${parts[0] ?? ''}[${parts.slice(1).join(', ')}]`;
  if (parts.length !== 2) return undefined;
  return TIGHT_OPERATORS.includes(name)
    ? parts.join(name)
    : SPACED_OPERATORS.includes(name)
      ? parts.join(` ${name} `)
      : undefined;
}

/** `undefined` for any expression whose spelling is not certain. */
export function deparsed(expr: Expr | undefined, depth = 0): string | undefined {
  if (!expr || depth > MAX_CODE_DEPTH.name) return undefined;
  if (expr.kind === 'name') return expr.namespace || makeName(expr.name) !== expr.name ? undefined : expr.name;
  if (expr.kind === 'literal') return PLAIN_LITERAL.test(sourceText(expr)) ? sourceText(expr) : undefined;
  const name = calleeName(expr);
  const text = expr.kind === 'call' && !expr.pipe && name !== undefined ? spellCall(expr, name, depth) : undefined;
  return text !== undefined && text.length < MAX_LINE ? text : undefined;
}

/** The expression that `substitute` finds for an argument; magrittr passes its input as `.`. */
export function substituted(arg: Arg): Expr | undefined {
  const expr = arg.code?.expr;
  const pipe = expr?.parent?.kind === 'call' ? expr.parent.pipe : undefined;
  if (!expr || pipe?.input !== expr || pipe.operator === '|>') return expr;
  return pipe.operator === '%>%' ? { ...expr, kind: 'name', name: '.', namespace: undefined } : undefined;
}

function spellArgument({ name, value }: Argument, depth: number): string | undefined {
  const text = value ? deparsed(value, depth) : '';
  if (!name) return text;
  return text && makeName(name) === name ? `${name} = ${text}` : undefined;
}
