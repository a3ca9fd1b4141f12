/** A script cut into the pieces that a cause can name: statements, headers, stages of pipes, and a verb's columns. */
import { cached } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, nameOrString, rootOfTarget, walk } from '../../flowr/walk.js';
import { isCallWith } from '../../models/traits.js';
import { oneLine } from '../../project/printable.js';
import { shownText } from '../../project/privacy/shown-code.js';
import { codeOf, labelled, stageOf } from '../../recognizer/text.js';

export const isPipeInput = (node: Expr): boolean => node.parent?.kind === 'call' && node.parent.pipe?.input === node;

/** For the value in `mutate(pay = v)`. */
function columnDefinedBy(node: Expr): string | undefined {
  const { parent } = node;
  const name = isCallWith(parent, 'defines in turn')
    ? parent.args.find(({ value }) => value === node)?.name
    : undefined;
  return name?.startsWith('.') ? undefined : name;
}

function standsAlone(node: Expr): boolean {
  const { parent } = node;
  if (!parent || parent.kind === 'block') return parent?.bracket !== '(';
  if (parent.kind === 'if') return parent.condition !== node;
  return parent.kind !== 'call' && 'body' in parent && parent.body === node;
}

export const isPiece = (node: Expr): boolean =>
  node.kind !== 'block' &&
  (standsAlone(node) ||
    (node.kind === 'call' && node.pipe !== undefined) ||
    (node.kind !== 'name' && isPipeInput(node)) ||
    columnDefinedBy(node) !== undefined);

export const pieceAround = cached((node: Expr): Expr => {
  let piece = node;
  while (piece.parent && !isPiece(piece)) piece = piece.parent;
  return piece;
});

/** In the order of the text. */
export const piecesIn = cached((root: Expr): readonly Expr[] => {
  const pieces: Expr[] = [];
  walk(root, (node) => {
    if (isPiece(node)) pieces.push(node);
  });
  return pieces.sort((a, b) => a.start - b.start);
});

export const isHeader = ({ kind }: Expr): boolean => kind === 'if' || kind === 'for' || kind === 'while';

/** The column or variable that it sets. */
export function nameSetBy(piece: Expr): string | undefined {
  const update = piece.kind === 'call' && piece.form === 'index' ? piece.args[2]?.value : undefined;
  if (isCallWith(update, 'updates columns')) return update.args[0]?.name ?? nameOrString(update.args[0]?.value);
  if (piece.kind !== 'assign') return columnDefinedBy(piece);
  let member: string | undefined;
  for (let at: Expr | undefined = piece.target; at?.kind === 'call'; at = at.args[0]?.value) {
    const index = at.form === 'member' || at.form === 'index' ? at.args.at(-1)?.value : undefined;
    if (index?.kind === 'literal') member = nameOrString(index) ?? member;
  }
  return member ?? nameOrString(rootOfTarget(piece.target));
}

/** What stays when it is edited. */
export const subjectOf = (piece: Expr): string => nameSetBy(piece) ?? calleeName(piece) ?? piece.kind;

export function textOfPiece(piece: Expr): string {
  const { script, start } = piece;
  const body =
    piece.kind === 'assign' && piece.value.kind === 'function'
      ? piece.value.body
      : piece.kind === 'if'
        ? piece.then
        : undefined;
  const end = (body ?? (piece.kind === 'for' || piece.kind === 'while' ? piece.body : undefined))?.start;
  if (end !== undefined && end > start) return oneLine(shownText(script, start, end));
  return labelled(
    columnDefinedBy(piece),
    piece.kind === 'call' && piece.pipe && !columnDefinedBy(piece) ? stageOf(piece) : codeOf(piece),
  );
}
