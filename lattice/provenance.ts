/** Carries the private mark from the inputs of an operation to its results, without knowing the operation. */
import { MAX_LISTED_TEXTS, MAX_QUOTES } from './bounds.js';
import { cached } from './cached.js';
import { dispatchClasses, lengthOf } from './inspect.js';
import { ANY_COUNT } from './interval.js';
import { holdsPrivate, isPrivate, mapInner, marked } from './private-marks.js';
import { type Constant, type Option, PRIVATE, type Shape } from './shape.js';

const { contents, levels, names, columnNames, size, classes } = PRIVATE;

/** Stands in a text for what may not be shown. */
export const WITHHELD = '…';

type Constants = readonly Constant[];

/** Visits the constants that an option claims, with the part of the mark that covers them; 0 for none. */
function eachClaim(option: Option, visit: (part: number, claimed: Constants) => void): void {
  const offer = (part: number, claimed: Constants | undefined): void => {
    if (claimed?.length) visit(part, claimed);
  };
  if (option.kind === 'vector') {
    const { values, affixes, standsFor } = option;
    offer(contents, values ?? (affixes && [affixes.prefix, affixes.suffix]));
    if (standsFor !== undefined) offer(contents, [standsFor]);
    offer(levels, option.levels);
    offer(names, option.names);
  } else if (option.kind === 'matrix') {
    offer(names, option.rowNames);
    offer(columnNames, option.columnNames);
  } else if ('fields' in option) {
    // Only a plain list can do without the names of its members.
    offer(
      option.kind === 'list' ? names : 0,
      option.fields.entries.map(({ name }) => name),
    );
  }
}

function sizesOf(option: Option): number[] {
  const count = option.kind === 'dataset' ? option.rows : lengthOf(option);
  if (option.kind !== 'matrix') return count === ANY_COUNT ? [] : count.filter(Number.isFinite);
  return [count, ...(option.dims ?? [])].flat().filter(Number.isFinite);
}

const setOf = cached((constants: Constants) => new Set(constants));

/** A table's levels can be many, and come with every operation on it: so lists are kept as they are, never merged. */
class ConstantLists {
  readonly lists = new Set<Constants>();
  count = 0;

  add(list: Constants): void {
    if (!this.lists.has(list)) this.count += list.length;
    this.lists.add(list);
  }

  has(constant: Constant): boolean {
    for (const list of this.lists)
      if (list.length === 1 ? list[0] === constant : setOf(list).has(constant)) return true;
    return false;
  }

  texts(): string[] {
    return [...this.lists].flat().filter((constant) => typeof constant === 'string');
  }
}

/** What went into one operation. Of its results, whatever the public inputs do not account for is private. */
export class Provenance {
  private readonly pending: Shape[] = [];
  private readonly inputs = new Set<Shape>();
  /** Inputs whose constants and sizes have not been looked at. Most results need no more than `inputs`. */
  private readonly unread: Option[] = [];
  private readonly shown = new Set<Constant>(['']);
  private readonly shownSizes = new Set([0, 1]);
  private readonly hidden = new ConstantLists();
  private totalSize = 0;
  private hasPrivateNumber = false;
  private hasPrivateSize = false;
  /** Whether any input holds something private. Until then, nothing is looked at. */
  tainted = false;

  /** `onText` is told of the private texts that the operation makes. */
  constructor(private readonly onText?: (text: string, from: Provenance) => void) {}

  add(input: Shape): void {
    this.pending.push(input);
    this.tainted ||= holdsPrivate(input);
  }

  /** A text that the code spells, such as an argument's name. */
  addSpelled(text: string): void {
    this.shown.add(text);
  }

  private readonly take = (shape: Shape): Shape => {
    if (shape.kind === 'unknown' || shape.kind === 'unreachable' || this.inputs.has(shape)) return shape;
    this.inputs.add(shape);
    if (shape.kind !== 'union') this.unread.push(shape);
    return shape.kind === 'vector' ? shape : mapInner(shape, this.take);
  };

  private read(option: Option): void {
    const note = (part: number, claimed: Constants): void => {
      if (part === levels || part === 0) this.shownSizes.add(claimed.length);
      if (!isPrivate(option, part)) {
        for (const constant of claimed) this.shown.add(constant);
        return;
      }
      this.hidden.add(claimed);
      this.hasPrivateNumber ||= typeof claimed[0] === 'number';
    };
    eachClaim(option, note);
    note(classes, dispatchClasses(option).classes);
    const sizes = sizesOf(option);
    if (isPrivate(option, size)) this.hidden.add(sizes);
    else for (const count of sizes) this.shownSizes.add(count);
    this.hasPrivateSize ||= isPrivate(option, size);
    this.totalSize += Math.max(0, ...sizes);
  }

  private settle(): void {
    while (this.pending.length > 0) this.take(this.pending.pop() as Shape);
    while (this.unread.length > 0) this.read(this.unread.pop() as Option);
  }

  /** Whether the public inputs account for the constant. */
  isShown(constant: Constant): boolean {
    this.settle();
    if (this.shown.has(constant)) return true;
    if (typeof constant !== 'number' || !this.shownSizes.has(constant)) return false;
    return !(this.hasPrivateNumber || this.hasPrivateSize) || !this.hidden.has(constant);
  }

  /** Whether the constant is known from private inputs alone. */
  conceals(constant: Constant): boolean {
    this.settle();
    return !this.shown.has(constant) && this.hidden.has(constant);
  }

  /** A private number can become a size, as in `numeric(n)`; putting values together makes none. */
  private isPrivateSize(count: number): boolean {
    if (this.shownSizes.has(count) || this.shown.has(count)) return false;
    return this.hasPrivateSize || (this.hasPrivateNumber && (this.hidden.has(count) || count > this.totalSize));
  }

  /** What `seq_along` gives. */
  private arePositions(claimed: Constants): boolean {
    const counted = !this.hasPrivateNumber && this.shownSizes.has(claimed.length);
    return counted && claimed.length > 1 && claimed.every((constant, i) => constant === i + 1);
  }

  private readonly mark = (shape: Shape): Shape => {
    if (shape.kind === 'unknown' || shape.kind === 'unreachable' || this.inputs.has(shape)) return shape;
    const result = mapInner(shape, this.mark);
    if (result.kind === 'union') return result;
    this.settle();
    let parts = 'code' in result && result.code ? contents : 0;
    eachClaim(result, (part, claimed) => {
      if (part === 0 || claimed.every((constant) => this.isShown(constant)) || this.arePositions(claimed)) return;
      parts |= part;
      if (claimed.length > MAX_LISTED_TEXTS || this.hidden.lists.has(claimed)) return;
      for (const text of claimed) if (typeof text === 'string' && !this.shown.has(text)) this.onText?.(text, this);
    });
    // Models give classes of their own, which no input accounts for.
    if ('classes' in result && result.classes?.some((name) => this.conceals(name))) parts |= classes;
    return marked(result, sizesOf(result).some((count) => this.isPrivateSize(count)) ? parts | size : parts);
  };

  derived(result: Shape): Shape {
    if (!this.tainted) return result;
    while (this.pending.length > 0) this.take(this.pending.pop() as Shape);
    return this.mark(result);
  }

  /** The texts among the inputs; none if they are many. */
  texts(): { shown: string[]; hidden: string[] } {
    if (this.shown.size + this.hidden.count > MAX_LISTED_TEXTS) return { shown: [], hidden: [] };
    return { shown: [...this.shown].filter((one) => typeof one === 'string'), hidden: this.hidden.texts() };
  }

  /** A message about the operation, without the private names that it quotes and the private numbers that it states. */
  scrubbed(message: string): string {
    this.settle();
    let text = message;
    // A name may hold the very quotes that stand around it.
    for (const quote of '`"') {
      const places = [...text.matchAll(new RegExp(quote, 'g'))].map(({ index }) => index).slice(0, MAX_QUOTES);
      const quoted = places.flatMap((start, i) => places.slice(i + 1).map((end) => text.slice(start + 1, end)));
      for (const name of quoted.filter((one) => this.conceals(one))) {
        text = text.replaceAll(quote + name + quote, quote + WITHHELD + quote);
      }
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
