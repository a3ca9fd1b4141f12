/** Carries the private mark from the inputs of an operation to its results, without knowing the operation. */
import { dispatchClasses, lengthOf } from './inspect.js';
import { holdsPrivate, isPrivate, mapInner, marked } from './private-marks.js';
import { type Constant, type Option, PRIVATE, type Shape } from './shape.js';

const { contents, levels, names, columnNames, size, classes } = PRIVATE;

/** Stands in a text for what may not be shown. */
export const WITHHELD = '…';

/** The constants that an option claims, by the part of the mark that covers them. */
function claimsOf(option: Option): (readonly [number, readonly Constant[] | undefined])[] {
  if (option.kind === 'vector') {
    const texts = [option.affixes?.prefix, option.affixes?.suffix, option.standsFor];
    return [
      [contents, option.values ?? texts.filter((text) => text !== undefined)],
      [levels, option.levels],
      [names, option.names],
    ];
  }
  if (option.kind === 'matrix') {
    return [
      [names, option.rowNames],
      [columnNames, option.columnNames],
    ];
  }
  if (!('fields' in option)) return [];
  // Part 0 is never marked: only a plain list can do without the names of its members.
  return [[option.kind === 'list' ? names : 0, option.fields.entries.map(({ name }) => name)]];
}

function sizesOf(option: Option): number[] {
  const counts = option.kind === 'dataset' ? [option.rows] : [lengthOf(option)];
  if (option.kind === 'matrix') counts.push(...(option.dims ?? []));
  return counts.flat().filter(Number.isFinite);
}

/** What went into one operation. Of its results, whatever the public inputs do not account for is private. */
export class Provenance {
  private readonly pending: Shape[] = [];
  private readonly inputs = new Set<Shape>();
  private readonly shown = new Set<Constant>(['']);
  private readonly hidden = new Set<Constant>();
  private readonly shownSizes = new Set([0, 1]);
  private totalSize = 0;
  private hasPrivateNumber = false;
  private hasPrivateSize = false;
  /** Whether any input holds something private. Until then, nothing is looked at. */
  tainted = false;

  /** `onText` is told of each private text that the operation makes. */
  constructor(private readonly onText?: (text: string, from: Provenance) => void) {}

  add(input: Shape): void {
    this.pending.push(input);
    this.tainted ||= holdsPrivate(input);
  }

  /** A text that the code spells, such as an argument's name. */
  addSpelled(text: string): void {
    this.shown.add(text);
  }

  private take(shape: Shape): void {
    if (shape.kind === 'unknown' || shape.kind === 'unreachable' || this.inputs.has(shape)) return;
    this.inputs.add(shape);
    mapInner(shape, (inner) => (this.take(inner), inner));
    if (shape.kind === 'union') return;
    for (const [part, claimed = []] of claimsOf(shape)) {
      const secret = isPrivate(shape, part);
      for (const constant of claimed) (secret ? this.hidden : this.shown).add(constant);
      this.hasPrivateNumber ||= secret && typeof claimed[0] === 'number';
      if (part === levels || part === 0) this.shownSizes.add(claimed.length);
    }
    for (const name of dispatchClasses(shape).classes) (isPrivate(shape, classes) ? this.hidden : this.shown).add(name);
    const sizes = sizesOf(shape);
    this.hasPrivateSize ||= isPrivate(shape, size);
    for (const count of sizes) (isPrivate(shape, size) ? this.hidden : this.shownSizes).add(count);
    this.totalSize += Math.max(0, ...sizes);
  }

  private settle(): void {
    for (const input of this.pending.splice(0)) this.take(input);
  }

  isShown(constant: Constant): boolean {
    if (this.shown.has(constant)) return true;
    return typeof constant === 'number' && this.shownSizes.has(constant) && !this.hidden.has(constant);
  }

  /** A private number can become a size, as in `numeric(n)`; putting values together makes none. */
  private isPrivateSize(count: number): boolean {
    if (this.shownSizes.has(count) || this.shown.has(count)) return false;
    return this.hasPrivateSize || (this.hasPrivateNumber && (this.hidden.has(count) || count > this.totalSize));
  }

  /** What `seq_along` gives. */
  private arePositions(claimed: readonly Constant[]): boolean {
    const counted = !this.hasPrivateNumber && this.shownSizes.has(claimed.length);
    return counted && claimed.length > 1 && claimed.every((constant, i) => constant === i + 1);
  }

  private mark(shape: Shape): Shape {
    if (shape.kind === 'unknown' || shape.kind === 'unreachable' || this.inputs.has(shape)) return shape;
    const result = mapInner(shape, (inner) => this.mark(inner));
    if (result.kind === 'union') return result;
    let parts = 'code' in result && result.code ? contents : 0;
    for (const [part, claimed = []] of claimsOf(result)) {
      if (part === 0 || claimed.every((constant) => this.isShown(constant)) || this.arePositions(claimed)) continue;
      parts |= part;
      for (const text of claimed) if (typeof text === 'string' && !this.shown.has(text)) this.onText?.(text, this);
    }
    // Models give classes of their own, which no input accounts for.
    if ('classes' in result && result.classes?.some((name) => this.conceals(name))) parts |= classes;
    return marked(result, sizesOf(result).some((count) => this.isPrivateSize(count)) ? parts | size : parts);
  }

  derived(result: Shape): Shape {
    if (!this.tainted) return result;
    this.settle();
    return this.mark(result);
  }

  /** Whether the constant is known from private inputs alone. */
  conceals(constant: Constant): boolean {
    this.settle();
    return this.hidden.has(constant) && !this.shown.has(constant);
  }

  get size(): number {
    return this.shown.size + this.hidden.size;
  }

  /** The texts among the inputs. */
  texts(): { shown: string[]; hidden: string[] } {
    const among = (all: Set<Constant>): string[] => [...all].filter((constant) => typeof constant === 'string');
    return { shown: among(this.shown), hidden: among(this.hidden) };
  }

  /** A message about the operation, without the private names that it quotes and the private numbers that it states. */
  scrubbed(message: string): string {
    this.settle();
    const quoted = this.texts().hidden.filter((text) => message.includes(text) && this.conceals(text));
    let text = message;
    for (const name of quoted) {
      for (const quote of '`"') text = text.replaceAll(quote + name + quote, quote + WITHHELD + quote);
    }
    if (!this.hasPrivateNumber && !this.hasPrivateSize) return text;
    return text.replace(/`[^`]*`|\d+(?:\.\d+)?(?:e[+-]\d+)?/g, (word) =>
      word.startsWith('`') || this.isShown(Number(word)) ? word : WITHHELD,
    );
  }
}

/** A part of `whole`, such as an element that a loop takes from it. */
export function partOf(whole: Shape): (part: Shape) => Shape {
  if (!holdsPrivate(whole)) return (part) => part;
  const provenance = new Provenance();
  provenance.add(whole);
  return (part) => provenance.derived(part);
}
