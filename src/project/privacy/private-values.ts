/** The private values of one analysis: where they come from, and what may be shown of texts that hold them. */
import { asPrivate, mapInner, type Provenance, type Shape, WITHHELD } from '../../../lattice/index.js';
import type { Expr, Literal, Script } from '../../flowr/syntax.js';
import { walk } from '../../flowr/walk.js';
import { type PathClaim, ROOT_MARK } from '../paths.js';
import { maskText } from './secret-text.js';
import { isPrivateLiteral, isWithheld, maskedText, shownStage, withhold } from './shown-code.js';

/** Of a URL with a password in it, the rest can be shown. */
function outlineOfLiteral(node: Literal, text: string): string {
  const isPartlyShown = /\w/.test(shownStage(node).slice(1));
  const outline = isPartlyShown ? maskText(text, () => WITHHELD) : text;
  return outline === text ? WITHHELD : outline;
}

/** Takes the longest known piece from either end for as long as there is one. What remains is withheld. */
function outlineFrom(text: string, pieces: readonly (readonly [piece: string, outline: string])[]): string {
  let [head, rest, tail] = ['', text, ''];
  for (let next; (next = pieces.find(([piece]) => rest.startsWith(piece))); rest = rest.slice(next[0].length)) {
    head += next[1];
  }
  for (let next; (next = pieces.find(([piece]) => rest.endsWith(piece))); rest = rest.slice(0, -next[0].length)) {
    tail = next[1] + tail;
  }
  const outline = (head + (rest && WITHHELD) + tail).replace(/…+/g, WITHHELD);
  return outline.includes(WITHHELD) ? outline : WITHHELD;
}

export class PrivateValues {
  /** While this is false, nothing needs tracking. */
  exist = false;
  private readonly outlines = new Map<string, string>();

  /** The literal's value, marked if it is a secret or stands in a script that is not shown. */
  literal(node: Literal, value: Shape): Shape {
    if (!isPrivateLiteral(node)) return value;
    if (typeof node.value === 'string') this.note(node.value, outlineOfLiteral(node, node.value));
    return this.adopt(value);
  }

  /** The value with its data marked. */
  adopt(value: Shape): Shape {
    this.exist = true;
    const adopted = asPrivate(value);
    this.noteTexts(adopted);
    return adopted;
  }

  private noteTexts(shape: Shape): void {
    mapInner(shape, (inner) => (this.noteTexts(inner), inner));
    if (shape.kind === 'list' && shape.private) for (const { name } of shape.fields.entries) this.note(name, WITHHELD);
    if (shape.kind !== 'vector') return;
    for (const text of shape.values ?? []) if (typeof text === 'string') this.note(text, WITHHELD);
  }

  private note(text: string, outline: string): void {
    if (text !== '' && !this.outlines.has(text)) this.outlines.set(text, outline);
  }

  /** Keeps the public parts of a text that was put together from public and private ones. */
  readonly noteDerived = (text: string, from: Provenance): void => {
    if (this.outlines.has(text)) return;
    const { shown, hidden } = from.texts();
    const pieces = [
      ...[...shown, '/'].map((piece) => [piece, piece] as const),
      ...hidden.map((piece) => [piece, this.outlineOf(piece)] as const),
    ];
    const longestFirst = pieces.filter(([piece]) => piece !== '').sort(([a], [b]) => b.length - a.length);
    this.note(text, outlineFrom(text, longestFirst));
  };

  /** Whether some private value is this text. A public one may be the same. */
  has(text: string): boolean {
    return this.outlines.has(text);
  }

  /** Code that is parsed from a private text is private, with all its names. */
  noteComputed(script: Script): void {
    if (!this.exist || isWithheld(script)) return;
    const { text } = script;
    // `parse` puts its lines in braces.
    const bare = text.replace(/^\{|\n\}$/g, '');
    if (![text, bare, ...bare.split('\n')].some((part) => this.has(part))) return;
    withhold(script);
    walk(script.body, (node) => (node.kind === 'name' ? this.note(node.name, WITHHELD) : true));
  }

  /** A reason without the private texts that it quotes as names, unless the node's script shows them anyway. */
  shownReason(reason: string, { script }: Expr): string {
    return reason.replace(/`([^`]*)`/g, (quoted, name: string) =>
      this.has(name) && (script.computed || !maskedText(script).includes(name))
        ? `\`${this.outlineOf(name)}\``
        : quoted,
    );
  }

  shownClaim(claim: PathClaim): PathClaim {
    return claim.private ? { ...claim, text: this.outlineOf(claim.text).replaceAll(ROOT_MARK, WITHHELD) } : claim;
  }

  /** What may be shown of a private text. */
  outlineOf(text: string): string {
    return this.outlines.get(text) ?? WITHHELD;
  }
}
