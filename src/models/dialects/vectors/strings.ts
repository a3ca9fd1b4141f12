/** What string functions share. */
import { constants, type Element, join, list, listOf, type Shape, vector } from '../../../../lattice/index.js';
import { cellCount, elementOf, flatOf, isCells, looselyLike, refilled, type Transfer } from '../../shared/cells.js';
import { isPlainText } from '../../shared/regex.js';
import { textsOf } from '../../shared/text.js';

export const withClass =
  (element: Element, name: string): Transfer =>
  (x) =>
    vector(element, cellCount(x), { classes: [name] });

/** The constant contents, where neither locale nor encoding matters. */
export function plainTexts(x: Shape): readonly string[] | undefined {
  const texts = textsOf(x);
  return texts?.every(isPlainText) ? texts : undefined;
}

export const upper = (text: string): string => text.toUpperCase();
export const lower = (text: string): string => text.toLowerCase();

/** Strings keep their attributes; anything else goes through `as.character` first. */
export function rewritten(x: Shape): Shape {
  if (x.kind === 'unknown') return looselyLike('string', x);
  if (!isCells(x)) return flatOf('string', x);
  if (x.element === 'string') return refilled(x, 'string', x.classes);
  const flattened = flatOf('string', x);
  return elementOf(x) === 'any' ? join(flattened, refilled(x, 'string', x.classes)) : flattened;
}

/** A list with one vector of strings for each item of `x`. */
export function listPerItem(x: Shape, pieces: readonly (readonly string[])[] | undefined, anyPieces: Shape): Shape {
  const names = x.kind === 'vector' ? x.names : undefined;
  if (!names || !pieces) return listOf(anyPieces, cellCount(x));
  return list(pieces.map((texts, i) => ({ name: names[i] ?? '', shape: constants(texts, 'string') })));
}

export const trimmed = (text: string, side: string | undefined): string | undefined =>
  side === 'both' ? text.trim() : side === 'left' ? text.trimStart() : side === 'right' ? text.trimEnd() : undefined;
