/** What the R code in a document says about which of its code counts. */
import type { CallExpr, Expr } from '../flowr/syntax.js';
import { containsNode, isCallTo, nameOrString, walk } from '../flowr/walk.js';

/** The statements of a piece of code; none where it is no valid R. */
export type ParseCode = (code: string) => readonly Expr[];

/** Inline code mostly prints a number; it matters only where it assigns. */
export const assigns = (code: string, parse: ParseCode): boolean =>
  /<-|->|=/.test(code) && parse(code).some((statement) => containsNode(statement, ({ kind }) => kind === 'assign'));

function setsChunkOptions({ callee }: CallExpr): boolean {
  return isCallTo(callee, '$') && callee.args.map(({ value }) => nameOrString(value)).join('$') === 'opts_chunk$set';
}

/** Whether chunks may run by default after this one, which can say `opts_chunk$set(eval = FALSE)`. */
export function defaultAfter(chunk: string, before: boolean, parse: ParseCode): boolean {
  let evaluates = before;
  walk(chunk.includes('opts_chunk') ? parse(chunk) : [], (node) => {
    if (node.kind !== 'call' || !setsChunkOptions(node)) return;
    const first = node.args[0]?.value;
    const options = node.args.length === 1 && isCallTo(first, 'list') ? first.args : node.args;
    const value = options.find(({ name }) => name === 'eval')?.value;
    if (!value) return;
    const isOff = value.kind === 'name' ? value.name === 'F' : value.kind === 'literal' && value.value === false;
    // A call inside a branch or a function may not happen.
    if (!isOff || !node.parent) evaluates = !isOff;
  });
  return evaluates;
}
