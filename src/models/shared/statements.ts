/** The elements of an expression vector. */
import { object, type Shape } from '../../../lattice/index.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Call, Code } from '../call.js';

/** `parse` keeps the statements of a text in braces of its own. */
export function statementsOf({ expr, scope }: Code): Code[] {
  const isWrapper = expr.kind === 'block' && expr.script.computed && !expr.parent;
  return (isWrapper ? expr.body : [expr]).map((statement) => ({ expr: statement, scope }));
}

/** Code as a value: a constant stands for itself. */
export const codeValue = (call: Call, code: Code): Shape =>
  code.expr.kind === 'literal' ? call.evaluate(code) : isCallTo(code.expr, '~') ? object() : call.quote(code);
