/** The private values of one analysis: where they come from, and what may be shown of texts that hold them. */
import { asPrivate, mapInner, type Provenance, type Shape, WITHHELD } from '../../lattice/index.js';
import type { Literal, Script } from '../flowr/syntax.js';

/** An operation with more texts than this is no `paste` of a path, and searching them all would cost too much. */
const MAX_OUTLINED_INPUTS = 64;

const longest = (texts: readonly string[]): string => texts.reduce((a, b) => (b.length > a.length ? b : a), '');

export class PrivateValues {
  /** While this is false, nothing needs tracking. */
  exist = false;
  private readonly outlines = new Map<string, string>();

  /** `covers` tells the constants of the code that may not be shown. */
  constructor(private readonly covers: (literal: Literal) => boolean = () => false) {}

  literal(node: Literal, value: Shape): Shape {
    const computed = this.exist && node.script.computed && this.isParsedFromPrivate(node.script);
    return computed || this.covers(node) ? this.adopt(value) : value;
  }

  /** `parse` puts its lines in braces. */
  private isParsedFromPrivate({ text }: Script): boolean {
    const bare = text.replace(/^\{|\n\}$/g, '');
    return [text, bare, ...bare.split('\n')].some((part) => this.has(part));
  }

  /** The value with its data marked. */
  adopt(value: Shape): Shape {
    this.exist = true;
    this.noteTexts(value);
    return asPrivate(value);
  }

  private noteTexts(shape: Shape): void {
    mapInner(shape, (inner) => (this.noteTexts(inner), inner));
    if (shape.kind !== 'vector') return;
    for (const text of shape.values ?? []) if (typeof text === 'string') this.note(text, WITHHELD);
  }

  private note(text: string, outline: string): void {
    if (text !== '' && !this.outlines.has(text)) this.outlines.set(text, outline);
  }

  /** Keeps the public start and end of a text that was put together from public and private ones. */
  readonly noteDerived = (text: string, from: Provenance): void => {
    if (this.outlines.has(text)) return;
    const inputs = from.size > MAX_OUTLINED_INPUTS ? { shown: [], hidden: [] } : from.texts();
    const parts = inputs.hidden.map((input) => this.outlineOf(input).split(WITHHELD));
    const pieces = [...inputs.shown, ...parts.flat()].filter((piece) => piece !== '');
    let [start, end] = [0, text.length];
    const atHidden = (fits: (input: string) => boolean): boolean => inputs.hidden.some(fits);
    // Pieces are taken from both ends, with the separators of a path between them, until a private input is met.
    for (let piece = '_'; piece !== '' && start < end; start += piece.length) {
      piece = longest([...pieces, '/'].filter((one) => text.startsWith(one, start)));
      if (!atHidden((input) => input.length > piece.length && text.startsWith(input, start))) continue;
      start += longest(parts.map((part) => part[0] ?? '').filter((one) => text.startsWith(one, start))).length;
      break;
    }
    for (let piece = '_'; piece !== '' && start < end; end -= piece.length) {
      piece = longest([...pieces, '/'].filter((one) => text.endsWith(one, end)));
      if (!atHidden((input) => input.length > piece.length && text.endsWith(input, end))) continue;
      end -= longest(parts.map((part) => part.at(-1) ?? '').filter((one) => text.endsWith(one, end))).length;
      break;
    }
    this.note(text, start < end ? text.slice(0, start) + WITHHELD + text.slice(end) : WITHHELD);
  };

  /** Whether some private value is this text. A public one may be the same. */
  has(text: string): boolean {
    return this.outlines.has(text);
  }

  /** What may be shown of a private text. */
  outlineOf(text: string): string {
    return this.outlines.get(text) ?? WITHHELD;
  }
}
