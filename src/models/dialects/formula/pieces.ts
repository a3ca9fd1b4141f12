/** What the code shows of a formula whose text is not known. The pieces that it does not show are names (assumption A24). */
import { findField, mayBeKind, type Shape } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, sourceText } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';

function textOf(node: Expr): string | undefined {
  const { parent } = node;
  if (node.kind === 'literal') {
    // felm's responses are joined by `|`, as its parts are; but the parts are not collapsed.
    const collapses =
      parent?.kind === 'call' && parent.args.some((arg) => arg.value === node && arg.name === 'collapse');
    return typeof node.value !== 'string' ? undefined : collapses && node.value.includes('|') ? 'cbind' : node.value;
  }
  if (isCallTo(parent, 'quote', 'bquote') && node.kind === 'call') return sourceText(node);
  if (isCallTo(node, '~')) return sourceText(node);
  return isCallTo(node, 'reformulate') ? '~' : undefined;
}

/** The strings and formulas that the first argument is made of; `undefined` if none of them holds its `~`. */
function piecesOf(call: Call): string[] | undefined {
  const given = (call.arg('formula') ?? call.arg('fml') ?? call.args[0])?.code?.expr;
  // A function such as `lapply` hands it over, so that its own arguments show where it comes from.
  const pieces = call.codeBehind(given ?? call.node).flatMap((node) => textOf(node) ?? []);
  return pieces.some((piece) => piece.includes('~')) ? pieces : undefined;
}

/** Whether a formula that is not known may have a part that matches. */
export const mayHavePiece = (call: Call, pattern: RegExp): boolean =>
  piecesOf(call)?.some((piece) => pattern.test(piece)) ?? true;

export function mayHaveSeveralResponses(call: Call, data: Shape | undefined): boolean {
  const isMatrix = (piece: string): boolean => {
    const name = /^\s*([A-Za-z][\w.]*)\s*~/.exec(piece)?.[1];
    if (name === undefined) return false;
    const variable = (data?.kind === 'dataset' ? findField(data.fields, name)?.shape : undefined) ?? call.peek(name);
    return variable !== undefined && variable.kind !== 'unknown' && mayBeKind(variable, 'matrix');
  };
  return piecesOf(call)?.some((piece) => /^[^~]*\b(cbind|as\.matrix)\b/.test(piece) || isMatrix(piece)) ?? true;
}
