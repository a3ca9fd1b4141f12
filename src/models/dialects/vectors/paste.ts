/** Strings put together from parts. Paths and computed names depend on what is known of them. */
import {
  type Affixes,
  commonAffixes,
  constant,
  constants,
  type Interval,
  MAX_TEXT,
  ONE,
  type Shape,
  stringOf,
  type Vector,
  vector,
} from '../../../../lattice/index.js';
import { NONE, STRING, STRINGS, zipRecycled } from '../../shared/cells.js';
import { textsOf } from '../../shared/text.js';

/** How every item of the part ends on one side, and whether that is all of it. */
export function edgeOf(part: Shape, side: keyof Affixes): { readonly text: string; readonly whole: boolean } {
  const texts = textsOf(part);
  if (texts) return { text: commonAffixes(texts)?.[side] ?? '', whole: texts.every((text) => text === texts[0]) };
  const known = part.kind === 'vector' && part.length[0] > 0 ? part.affixes : undefined;
  return { text: known?.[side] ?? '', whole: false };
}

export function affixesOf(parts: readonly Shape[]): Affixes | undefined {
  const run = (ordered: readonly Shape[], side: keyof Affixes): string[] => {
    const edges = ordered.map((part) => edgeOf(part, side));
    const open = edges.findIndex((edge) => !edge.whole);
    return edges.slice(0, open < 0 ? undefined : open + 1).map((edge) => edge.text);
  };
  const prefix = run(parts, 'prefix').join('');
  const suffix = run(parts.toReversed(), 'suffix').reverse().join('');
  return (prefix || suffix) && Math.max(prefix.length, suffix.length) <= MAX_TEXT.string
    ? { prefix, suffix }
    : undefined;
}

/** The parts joined item by item into a vector of that length. An empty part counts as `""`. */
export function concatenate(parts: readonly Shape[], length: Interval): Vector {
  if (length[1] === 0) return constants([], 'string');
  const columns = parts.map(textsOf).map((texts) => (texts?.length === 0 ? [''] : texts));
  const texts = length[0] > 0 ? zipRecycled(columns, (items) => items.join('')) : undefined;
  return texts ? constants(texts, 'string') : vector('string', length, { names: NONE, affixes: affixesOf(parts) });
}

export const separated = (parts: readonly Shape[], separator: Shape): Shape[] =>
  parts.flatMap((part, i) => (i === 0 ? [part] : [separator, part]));

/** What the argument `collapse` makes of the strings. */
export function collapsed(strings: Vector, collapse: Shape): Shape {
  if (collapse.kind === 'null') return strings;
  if (collapse.kind !== 'vector') return STRINGS;
  const [texts, separator] = [textsOf(strings), stringOf(collapse)];
  if (texts && separator !== undefined) return constant(texts.join(separator));
  return strings.length[0] > 0 ? vector('string', ONE, { names: NONE, affixes: strings.affixes }) : STRING;
}
