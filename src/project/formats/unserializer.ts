/** Walks R's binary serialization format, versions 2 and 3 ("R Internals", section 1.8), skipping bulk data. */
import { type Constant, MAX_DISTINCT } from '../../../lattice/index.js';
import type { ByteReader } from './bytes.js';
import { corrupt, DataProblem, MEBIBYTE, pastLimit } from './problem.js';
import type { Node } from './serialized-node.js';
import { savedString } from './serialized-string.js';
import { ValueTally } from './serialized-values.js';

/** `skip` and `bytes` are for strings. */
export type SerializedInput = Pick<ByteReader, 'int32' | 'double' | 'bytes' | 'skip' | 'skipNumbers'>;

const Sexp = {
  Symbol: 1,
  Pairlist: 2,
  Closure: 3,
  Environment: 4,
  Promise: 5,
  Language: 6,
  Special: 7,
  Builtin: 8,
  Char: 9,
  Logical: 10,
  Integer: 13,
  Real: 14,
  Complex: 15,
  String: 16,
  Dots: 17,
  List: 19,
  Expression: 20,
  Bytecode: 21,
  Pointer: 22,
  WeakReference: 23,
  Raw: 24,
  S4: 25,
  Altrep: 238,
  AttributedPairlist: 239,
  AttributedLanguage: 240,
  BaseEnvironment: 241,
  EmptyEnvironment: 242,
  SharedCodeUse: 243,
  SharedCode: 244,
  Persistent: 247,
  Package: 248,
  Namespace: 249,
  BaseNamespace: 250,
  MissingArgument: 251,
  Unbound: 252,
  GlobalEnvironment: 253,
  Nil: 254,
  Reference: 255,
} as const;

const HAS_ATTRIBUTES = 1 << 9;
const HAS_TAG = 1 << 10;
const NA_INTEGER = -(2 ** 31);
const CELLS: readonly number[] = [Sexp.Pairlist, Sexp.Language, Sexp.Promise, Sexp.Dots, Sexp.Closure];
const CODE_CELLS: readonly number[] = [Sexp.Pairlist, Sexp.Language, Sexp.AttributedPairlist, Sexp.AttributedLanguage];

const MAX_DEPTH = 1000;
const MAX_KEPT_LENGTH = 20_000;
const MAX_KEPT_VALUES = 100;
const MAX_STRING_BYTES = 1000;
const MAX_REFERENCES = 2_000_000;
/** The members of all pairlists together, which are kept whatever the allowance. */
const MAX_PAIRS = 2_000_000;
/** Of all symbols and strings that are kept. */
const MAX_TEXT_BYTES = 128 * MEBIBYTE;
/** How many list members and strings are kept in all; attributes have an allowance of their own. */
const ALLOWANCE = 200_000;

const NIL: Node = { type: 'null' };
const OTHER: Node = { type: 'other' };
const ENVIRONMENT: Node = { type: 'environment' };

/** What an item is read for. Attributes keep long vectors too, since those are names and levels. */
type Purpose = 'value' | 'attribute' | 'skip';

const typeOf = (flags: number): number => flags & 0xff;

export class Unserializer {
  private readonly references: Node[] = [];
  private readonly allowance = { value: ALLOWANCE, attribute: 5 * ALLOWANCE, skip: -1 };
  private cellsLeft: number = MAX_DISTINCT.cells;
  private depth = 0;
  private pairs = 0;
  private textBytes = 0;

  /** `nativeEncoding` is that of the R that saved the file, or empty where the file does not say. */
  constructor(
    private readonly input: SerializedInput,
    private readonly nativeEncoding: string,
  ) {}

  item(purpose: Purpose, flags = this.input.int32()): Node {
    return this.nested(() => this.body(purpose, flags));
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > MAX_DEPTH) throw new DataProblem(`is nested more than ${MAX_DEPTH} levels deep`);
    const result = read();
    this.depth--;
    return result;
  }

  private keeps(purpose: Purpose, count: number, limit: number): boolean {
    if (count > (purpose === 'attribute' ? MAX_KEPT_LENGTH : limit) || count > this.allowance[purpose]) return false;
    this.allowance[purpose] -= count;
    return true;
  }

  private tallyFor(purpose: Purpose, length: number): ValueTally | undefined {
    if (purpose !== 'value' || length === 0 || length > this.cellsLeft) return undefined;
    this.cellsLeft -= length;
    return new ValueTally();
  }

  private remember(node: Node): Node {
    if (this.references.push(node) > MAX_REFERENCES) throw new DataProblem('holds too many environments and symbols');
    return node;
  }

  private kept(text: string | null | undefined): string | null {
    if ((this.textBytes += text?.length ?? 0) > MAX_TEXT_BYTES) throw pastLimit('names and labels', MAX_TEXT_BYTES);
    return text ?? null;
  }

  private length(): number {
    const short = this.input.int32();
    if (short < -1) throw corrupt('a negative length');
    return short >= 0 ? short : (this.input.int32() >>> 0) * 2 ** 32 + (this.input.int32() >>> 0);
  }

  private body(purpose: Purpose, flags: number): Node {
    const type = typeOf(flags);
    if (CELLS.includes(type)) return this.cells(purpose, flags);
    switch (type) {
      case Sexp.Nil:
        return NIL;
      case Sexp.BaseEnvironment:
      case Sexp.EmptyEnvironment:
      case Sexp.GlobalEnvironment:
      case Sexp.BaseNamespace:
        return ENVIRONMENT;
      case Sexp.MissingArgument:
      case Sexp.Unbound:
        return OTHER;
      case Sexp.Reference: {
        const target = this.references[(flags >>> 8 || this.input.int32()) - 1];
        if (!target) throw corrupt('a reference to nothing');
        return target;
      }
      case Sexp.Symbol:
        return this.remember({ type: 'language', symbol: this.kept(this.text(true)) ?? undefined });
      case Sexp.Persistent:
      case Sexp.Package:
      case Sexp.Namespace:
        this.input.int32();
        for (let left = this.length(); left > 0; left--) this.text(false);
        return this.remember(type === Sexp.Persistent ? OTHER : ENVIRONMENT);
      case Sexp.Environment:
        return this.environment();
      case Sexp.Altrep:
        return this.altrep(purpose);
      default: {
        const node = this.contents(purpose, type);
        return flags & HAS_ATTRIBUTES ? { ...node, attributes: this.attributes(purpose) } : node;
      }
    }
  }

  private attributes(purpose: Purpose): Node {
    return this.item(purpose === 'skip' ? purpose : 'attribute');
  }

  /** A chain of cells is followed in a loop, since it may be far longer than the stack is deep. */
  private cells(purpose: Purpose, first: number): Node {
    const type = typeOf(first);
    const inner = type === Sexp.Pairlist ? purpose : 'skip';
    const items: Node[] = [];
    const tags: (string | undefined)[] = [];
    let attributes: Node | undefined;
    let flags = first;
    for (; CELLS.includes(typeOf(flags)); flags = this.input.int32()) {
      const own = flags & HAS_ATTRIBUTES ? this.attributes(purpose) : undefined;
      attributes ??= own;
      const tag = flags & HAS_TAG ? this.item('skip').symbol : undefined;
      const item = this.item(inner);
      if (inner === 'skip') continue;
      if (tags.push(tag) > ALLOWANCE) throw new DataProblem(`holds more than ${ALLOWANCE} objects in a row`);
      if (++this.pairs > MAX_PAIRS) throw new DataProblem('holds too many variables and attributes');
      items.push(item);
    }
    this.item('skip', flags);
    if (type === Sexp.Closure) return { type: 'function' };
    return type === Sexp.Language ? { type: 'language', attributes } : { type: 'other', items, tags };
  }

  private environment(): Node {
    // Its contents may refer to it before its class has been read.
    const index = this.references.length;
    this.remember(OTHER);
    this.input.int32();
    for (let part = 0; part < 3; part++) this.item('skip');
    const attributes = this.item('attribute');
    return (this.references[index] = attributes === NIL ? ENVIRONMENT : { type: 'environment', attributes });
  }

  /** `null` stands for NA, and `undefined` for a text that is not kept or cannot be decoded. */
  private text(keep: boolean): string | null | undefined {
    const flags = this.input.int32();
    if (typeOf(flags) !== Sexp.Char) throw corrupt('a string was expected');
    const size = this.input.int32();
    if (size === -1) return null;
    if (!keep || size > MAX_STRING_BYTES) {
      this.input.skip(size);
      return undefined;
    }
    return savedString(this.input.bytes(size), flags, this.nativeEncoding) ?? undefined;
  }

  private numbers(purpose: Purpose, type: number): Node {
    const length = this.length();
    const node = { type: type === Sexp.Logical ? 'bool' : 'number', length } as const;
    const keep = length <= MAX_KEPT_VALUES && this.keeps(purpose, length, MAX_KEPT_VALUES);
    const tally = type === Sexp.Logical ? undefined : this.tallyFor(purpose, length);
    const values: (Constant | null)[] = [];
    let left = length;
    for (; left > 0 && (keep || tally?.isOpen); left--) {
      const read = type === Sexp.Real ? this.input.double() : this.input.int32();
      const value = type !== Sexp.Real && read === NA_INTEGER ? null : read;
      tally?.add(value);
      if (keep)
        values.push(value === null || !Number.isFinite(value) ? null : type === Sexp.Logical ? value !== 0 : value);
    }
    this.input.skipNumbers(left, type === Sexp.Real ? 8 : 4);
    return { ...node, values: keep ? values : undefined, distinct: tally?.distinct };
  }

  private strings(purpose: Purpose): Node {
    const length = this.length();
    const [keep, tally] = [this.keeps(purpose, length, MAX_KEPT_VALUES), this.tallyFor(purpose, length)];
    const values = this.sequence(length, keep, () => {
      const text = this.text(keep || tally?.isOpen === true);
      tally?.add(text);
      return keep ? this.kept(text) : null;
    });
    return { type: 'string', length, values, distinct: tally?.distinct };
  }

  private sequence<T>(length: number, keep: boolean, read: () => T): T[] | undefined {
    if (keep) return Array.from({ length }, read);
    for (let left = length; left > 0; left--) read();
    return undefined;
  }

  private contents(purpose: Purpose, type: number): Node {
    switch (type) {
      case Sexp.Logical:
      case Sexp.Integer:
      case Sexp.Real:
        return this.numbers(purpose, type);
      case Sexp.Complex:
      case Sexp.Raw: {
        const length = this.length();
        if (type === Sexp.Raw) this.input.skipNumbers(length, 1);
        else this.input.skipNumbers(2 * length, 8);
        return { type: 'any', length };
      }
      case Sexp.String:
        return this.strings(purpose);
      case Sexp.List:
      case Sexp.Expression: {
        const length = this.length();
        const keep = type === Sexp.List && this.keeps(purpose, length, MAX_KEPT_LENGTH);
        const items = this.sequence(length, keep, () => this.item(keep ? purpose : 'skip'));
        return { type: type === Sexp.List ? 'list' : 'other', length, items };
      }
      case Sexp.Char:
      case Sexp.Special:
      case Sexp.Builtin:
        this.input.skip(Math.max(0, this.input.int32()));
        return type === Sexp.Char ? OTHER : { type: 'function' };
      case Sexp.Pointer:
        this.remember(OTHER);
        return (this.item('skip'), this.item('skip'), OTHER);
      case Sexp.WeakReference:
        return this.remember(OTHER);
      case Sexp.S4:
        return { type: 's4' };
      case Sexp.Bytecode:
        this.input.int32();
        this.bytecode();
        return OTHER;
      default:
        throw corrupt(`an object of the unknown type ${String(type)}`);
    }
  }

  private bytecode(): void {
    this.item('skip');
    for (let left = this.length(); left > 0; left--) {
      const type = this.input.int32();
      this.nested(() => (type === Sexp.Bytecode ? this.bytecode() : this.compiledCall(type)));
    }
  }

  /** Calls among the constants of bytecode have an encoding of their own, which shares repeated cells. */
  private compiledCall(first: number): void {
    for (let type = first; ; type = this.input.int32()) {
      if (type === Sexp.SharedCodeUse) {
        this.input.int32();
        return;
      }
      if (type === Sexp.SharedCode) {
        this.input.int32();
        type = this.input.int32();
      }
      if (!CODE_CELLS.includes(type)) return void this.item('skip');
      if (type === Sexp.AttributedPairlist || type === Sexp.AttributedLanguage) this.item('skip');
      this.item('skip');
      this.nested(() => this.compiledCall(this.input.int32()));
    }
  }

  private altrep(purpose: Purpose): Node {
    const className = this.item('attribute').items?.[0]?.symbol ?? '';
    const state = this.item(purpose);
    const attributes = this.attributes(purpose);
    return { ...expandAltrep(className, state), attributes };
  }
}

function expandAltrep(className: string, state: Node): Node {
  const wrapped = state.items?.[0];
  if (className.startsWith('wrap_')) return wrapped ?? OTHER;
  if (className === 'deferred_string') {
    const isSmallInteger = (value: unknown): boolean => Number.isInteger(value) && Math.abs(value as number) < 1e5;
    const values = wrapped?.values?.map((value) => (isSmallInteger(value) ? String(value) : null));
    return { type: 'string', length: wrapped?.length, values };
  }
  if (!className.startsWith('compact_')) return OTHER;
  const [length, from, by] = state.values ?? [];
  if (typeof length !== 'number' || typeof from !== 'number' || typeof by !== 'number') return { type: 'number' };
  if (!Number.isSafeInteger(length) || length < 0) throw corrupt('an impossible length');
  const values = length <= MAX_KEPT_VALUES ? Array.from({ length }, (_, i) => from + i * by) : undefined;
  return { type: 'number', length, values };
}
