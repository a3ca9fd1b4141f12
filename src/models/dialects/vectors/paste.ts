/** Strings put together from parts. Paths and computed names depend on what is known of them. */
import {
  type Affixes,
  commonAffixes,
  constant,
  constants,
  type Interval,
  lengthOf,
  MAX_TEXT,
  MAX_UNROLLED,
  ONE,
  type Shape,
  stringOf,
  type Vector,
  vector,
} from '../../../../lattice/index.js';
import { UNKNOWN_PART } from '../../../project/paths.js';
import { NONE, STRING, STRINGS, zipRecycled } from '../../shared/cells.js';
import { OR } from '../../shared/items.js';
import { textsOf } from '../../shared/text.js';

/** How every item of the part ends on one side, and whether that is all of it. */
function edgeOf(part: Shape, side: keyof Affixes): { readonly text: string; readonly whole: boolean } {
  const texts = textsOf(part);
  if (texts) return { text: commonAffixes(texts)?.[side] ?? '', whole: texts.every((text) => text === texts[0]) };
  const known = part.kind === 'vector' && part.length[0] > 0 ? part.affixes : undefined;
  return { text: known?.[side] ?? '', whole: false };
}

function affixesOf(parts: readonly Shape[]): Affixes | undefined {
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

/** In `standsFor`, it starts each of the directories that a result of `getwd()` may be, and ends a guess. */
export const DIRECTORY_MARK = '\0';

const standIn = (part: Shape): string | undefined =>
  part.kind === 'vector' && !part.standsFor?.startsWith(DIRECTORY_MARK) ? part.standsFor : undefined;

/** The paths of which each item is one, where these are known and the items are not. */
export const alternativesOf = (part: Shape): string[] | undefined =>
  standIn(part)?.includes(OR) ? standIn(part)?.split(OR) : undefined;

export function standingForOneOf(value: Vector, paths: readonly string[]): Vector {
  if (paths.length <= MAX_UNROLLED.turns) return { ...value, standsFor: paths.join(OR) };
  const { prefix = '', suffix = '' } = commonAffixes(paths) ?? {};
  return standingFor(value, prefix + UNKNOWN_PART + suffix);
}

/** What each item looks like as a path, with `UNKNOWN_PART` and `ROOT_MARK` for what is not known. It is no claim on the value. */
export function sketchOf(part: Shape): string {
  const start = edgeOf(part, 'prefix');
  if (start.whole) return start.text;
  const shared = commonAffixes(alternativesOf(part) ?? []);
  if (alternativesOf(part)) return (shared?.prefix ?? '') + UNKNOWN_PART + (shared?.suffix ?? '');
  const { prefix, suffix } = (part.kind === 'vector' && part.affixes) || {
    prefix: start.text,
    suffix: edgeOf(part, 'suffix').text,
  };
  return standIn(part) ?? prefix + UNKNOWN_PART + suffix;
}

/** The value with the path that it stands for, where that tells more than its two ends. */
export function standingFor(value: Vector, sketch: string): Vector {
  return sketch === sketchOf(value) || sketch.length > MAX_TEXT.string ? value : { ...value, standsFor: sketch };
}

function withSketch(text: Vector, parts: readonly Shape[]): Vector {
  const isPath =
    /\.[a-z]\w{0,7}$|\/$/i.test(text.affixes?.suffix ?? '') ||
    parts.some((part) => standIn(part) !== undefined || stringOf(part)?.includes('/'));
  // A string that is surely there has its own ends, where one that may be missing is pasted as nothing.
  const sketches = isPath ? parts.map((part) => (lengthOf(part)[0] > 0 ? sketchOf(part) : UNKNOWN_PART)) : undefined;
  if (!sketches) return text;
  const [at = -1, other] = sketches.flatMap((sketch, i) => (sketch.includes(UNKNOWN_PART) ? i : []));
  const open = other === undefined ? parts[at] : undefined;
  const items = open && (textsOf(open) ?? alternativesOf(open));
  if (items?.length)
    return standingForOneOf(
      text,
      items.map((item) => sketches.with(at, item).join('')),
    );
  return standingFor(text, sketches.join('').replace(/…+/g, UNKNOWN_PART));
}

/** The parts joined item by item into a vector of that length. An empty part counts as `""`. */
export function concatenate(parts: readonly Shape[], length: Interval): Vector {
  if (length[1] === 0) return constants([], 'string');
  const columns = parts.map(textsOf).map((texts) => (texts?.length === 0 ? [''] : texts));
  const texts = length[0] > 0 ? zipRecycled(columns, (items) => items.join('')) : undefined;
  return texts
    ? constants(texts, 'string')
    : withSketch(vector('string', length, { names: NONE, affixes: affixesOf(parts) }), parts);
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
