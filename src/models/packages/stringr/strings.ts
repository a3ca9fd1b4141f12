/** Newer versions keep names, so no result claims any. */
import {
  ANY_COUNT,
  atLeast,
  atMost,
  constant,
  type Constant,
  type Element,
  exactCount,
  exactly,
  type Interval,
  listOf,
  matrix,
  MAX_FILL,
  mayBeKind,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { type Fold, lengthWith, patternOf, pieces, vectorised } from '../../dialects/vectors/icu.js';
import { collapsed, concatenate, separated, sketchOf, standingFor } from '../../dialects/vectors/paste.js';
import { describedRows, meantFor } from '../../dialects/vectors/rules.js';
import { lower, plainTexts, trimmed, upper } from '../../dialects/vectors/strings.js';
import { DATA_TEMPLATE, TEMPLATE } from '../../dialects/vectors/templates.js';
import { definePackage } from '../../model.js';
import {
  cellCount,
  countOf,
  loosely,
  looselyLike,
  NUMBER,
  NUMBERS,
  optional,
  recycled,
  STRINGS,
  type Transfer,
  withValues,
} from '../../shared/cells.js';
import { namesOf } from '../../shared/items.js';
import { detect, findMatches, replace, split } from '../../shared/regex.js';

/** `fixed()` and `regex()` put the dialect in a class whose name differs between versions, so they are not folded. */
const modifier: Transfer = (pattern, call) =>
  pattern.kind === 'matrix' ? call.unknown() : vector('string', cellCount(pattern), { classes: undefined });

const eachText =
  (change: (text: string, call: Call) => Constant | undefined): Fold =>
  (texts, call) =>
    texts.map((text) => change(text, call));

function matching(anchor: (source: string) => string = (source) => source): Fold {
  return (texts, call) => {
    const [pattern, negate] = [patternOf(call), call.flag('negate', false)];
    const anchored = pattern && { ...pattern, source: anchor(pattern.source) };
    return anchored && negate !== undefined ? detect(anchored, texts)?.map((hit) => hit !== negate) : undefined;
  };
}

/** Older versions anchor only one of several alternatives. */
const anchoredBy =
  (before: string, after: string): Fold =>
  (texts, call) =>
    call.string('pattern')?.includes('|') ? undefined : matching((source) => before + source + after)(texts, call);

function selecting(element: Element, pick: (text: string, position: number) => Constant): Transfer {
  return (x, call) => {
    const texts = plainTexts(x);
    const hits = texts && matching()(texts, call);
    const result = vector(element, atMost(lengthWith(x, call, ['pattern'])), {
      names: namesOf(x)?.length === 0 ? [] : undefined,
    });
    return withValues(result, hits && texts.flatMap((text, i) => (hits[i] ? [pick(text, i + 1)] : [])));
  };
}

/** Each name of the pattern is replaced by its value, one after the other. */
const replacedInTurn: Fold = (texts, call) => {
  const [sources, replacements] = [namesOf(call.shape('pattern')), call.strings('pattern')];
  if (!sources?.length || !replacements) return undefined;
  return sources.reduce<readonly string[] | undefined>(
    (soFar, source, at) => soFar && replace({ source, dialect: 'icu' }, soFar, replacements[at] ?? '', true),
    texts,
  );
};

const capitalised = (text: string): string => upper(text.slice(0, 1)) + lower(text.slice(1));

/** Only where blanks alone divide the words, and a letter starts each. */
const ofPlainWords =
  (change: (text: string) => string) =>
  (text: string): string | undefined =>
    /^[A-Za-z]\w*(?: [A-Za-z]\w*)*$/.test(text) ? change(text) : undefined;

function replacing(all: boolean, given?: string): Transfer {
  const fold: Fold = (texts, call) => {
    const [pattern, replacement] = [patternOf(call), given ?? call.string('replacement')];
    return pattern && replacement !== undefined ? replace(pattern, texts, replacement, all) : undefined;
  };
  return (x, call) => {
    // A function may stand for the replacement.
    const paired = given !== undefined || call.shape('replacement').kind === 'vector';
    if (paired) return vectorised('string', ['pattern', 'replacement'], fold)(x, call);
    const replacement = call.shape('replacement');
    if (replacement.kind === 'function') call.repeatedly(() => call.invoke(replacement, [{ shape: STRINGS }]));
    return call.has('replacement') ? STRINGS : vectorised('string', [], replacedInTurn)(x, call);
  };
}

function slice(text: string, call: Call): string | undefined {
  const [start, end] = [call.number('start', 1), call.number('end', -1)];
  if (start === undefined || end === undefined || !Number.isInteger(start) || !Number.isInteger(end)) return undefined;
  const position = (index: number): number => (index < 0 ? text.length + index + 1 : index);
  return text.slice(Math.max(position(start), 1) - 1, Math.max(position(end), 0));
}

function pad(text: string, call: Call): string | undefined {
  const [width, side, filler] = [call.number('width'), call.string('side', 'left'), call.string('pad', ' ')];
  if (width === undefined || width > MAX_FILL || filler === undefined || text.includes('\t')) return undefined;
  return side === 'left' ? text.padStart(width, filler) : side === 'right' ? text.padEnd(width, filler) : undefined;
}

/** NULL parts are dropped; what other empty parts do differs between versions. A missing part makes its item NA. */
function joinStrings(_: Shape, call: Call): Shape {
  const parts = call.dots.map((arg) => arg.shape).filter((part) => part.kind !== 'null');
  const collapse = optional(call, 'collapse');
  const lengths = parts.map(cellCount);
  if (parts.length === 0 || lengths.some((length) => length[0] === 0))
    return collapse.kind === 'null' ? STRINGS : vector('string', collapse.kind === 'vector' ? [0, 1] : ANY_COUNT);
  const joined = concatenate(separated(parts, call.shape('sep', constant(''))), recycled(lengths));
  return collapsed(joined.values ? joined : standingFor(vector('string', joined.length), sketchOf(joined)), collapse);
}

const firstMatches: Fold = (texts, call) => {
  const pattern = call.has('group') ? undefined : patternOf(call);
  return pattern && findMatches(pattern, texts, false)?.map(([match]) => match?.[0]);
};

const perString =
  (element: Element, columns: (call: Call) => Interval, columnNames?: readonly string[]): Transfer =>
  (x, call) =>
    matrix(element, [lengthWith(x, call, ['pattern']), columns(call)], { columnNames });

const caseChange = (change: (text: string) => string | undefined): Transfer =>
  vectorised(
    'string',
    [],
    eachText((text, call) => (call.has('locale') ? undefined : change(text))),
  );

export default definePackage({
  rows: describedRows('stringr', {
    str_glue: TEMPLATE,
    str_glue_data: DATA_TEMPLATE,
    'fixed regex coll': modifier,
    boundary: vector('any'),
    str_c: { wholeUnions: true, result: joinStrings },
    'str_flatten str_flatten_comma str_interp': vector('string', [0, 1]),
    str_detect: vectorised('bool', ['pattern'], matching()),
    str_starts: vectorised('bool', ['pattern'], anchoredBy('^', '')),
    str_ends: vectorised('bool', ['pattern'], anchoredBy('', '$')),
    str_like: vectorised('bool', ['pattern']),
    str_equal: vectorised('bool', ['y']),
    str_subset: meantFor(
      { string: 'text' },
      selecting('string', (text) => text),
    ),
    str_which: selecting('number', (_, position) => position),
    str_count: vectorised('number', ['pattern']),
    str_length: vectorised(
      'number',
      [],
      eachText((text) => text.length),
    ),
    str_width: vectorised('number'),
    str_replace: replacing(false),
    str_replace_all: replacing(true),
    str_remove: replacing(false, ''),
    str_remove_all: replacing(true, ''),
    str_extract: (x, call) =>
      call.has('group') && (exactCount(cellCount(call.shape('group'))) !== 1 || (call.number('group') ?? 0) < 0)
        ? looselyLike('string', call.unknown())
        : vectorised('string', ['pattern'], firstMatches)(x, call),
    str_extract_all: pieces(),
    str_split: pieces(split),
    str_split_fixed: perString('string', (call) => countOf(call.shape('n')), []),
    str_split_i: vectorised('string', ['pattern']),
    str_split_1: STRINGS,
    'str_sort str_unique': meantFor({ x: 'text', string: 'text' }, STRINGS),
    'str_order str_rank': NUMBERS,
    str_match: perString('string', () => atLeast(1)),
    str_match_all: listOf(matrix('string')),
    str_locate: perString('number', () => exactly(2), ['start', 'end']),
    str_locate_all: listOf(matrix('number', [ANY_COUNT, exactly(2)])),
    str_sub: (x, call) =>
      mayBeKind(call.shape('start', NUMBER), 'matrix')
        ? STRINGS
        : vectorised('string', ['start', 'end'], eachText(slice))(x, call),
    'str_sub<-': STRINGS,
    str_pad: vectorised('string', ['width', 'pad'], eachText(pad)),
    str_trim: vectorised(
      'string',
      [],
      eachText((text, call) => trimmed(text, call.string('side', 'both'))),
    ),
    str_squish: vectorised(
      'string',
      [],
      eachText((text) => text.trim().replace(/\s+/g, ' ')),
    ),
    str_to_upper: caseChange(upper),
    str_to_lower: caseChange(lower),
    str_to_title: caseChange(ofPlainWords((text) => text.split(' ').map(capitalised).join(' '))),
    str_to_sentence: caseChange(ofPlainWords(capitalised)),
    'str_wrap str_replace_na str_conv str_escape': vectorised('string'),
    str_trunc: meantFor({ string: 'cells' }, loosely('string')),
    str_dup: vectorised('string', ['times']),
    word: vectorised('string', ['start', 'end']),
    str_ilike: vectorised('bool', ['pattern']),
    'str_to_camel str_to_kebab str_to_snake': vectorised('string'),
    str_sub_all: listOf(STRINGS),
    invert_match: matrix('number', [ANY_COUNT, exactly(2)]),
  }),
});
