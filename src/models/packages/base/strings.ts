/** Base R's string functions. Column names and paths are computed with them, so constants are folded. */
import {
  ANY_COUNT,
  ANY_VECTOR,
  atLeast,
  atMost,
  type Constant,
  constant,
  exactCount,
  join,
  listOf,
  MAX_FILL,
  numbersOf,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, elementwise, meantFor } from '../../dialects/vectors/rules.js';
import { listPerItem, lower, plainTexts, rewritten, trimmed, upper } from '../../dialects/vectors/strings.js';
import { definePackage } from '../../model.js';
import {
  cellCount,
  flat,
  flatOf,
  isCells,
  isClassless,
  loosely,
  looselyOrFlat,
  NONE,
  recycled,
  STRING,
  STRINGS,
  type Transfer,
  withValues,
  zipRecycled,
} from '../../shared/cells.js';
import { detect, type Pattern, replace, split } from '../../shared/regex.js';

const rewriting =
  (change: (text: string, call: Call) => string | undefined, formal = 'x'): Transfer =>
  (_, call) => {
    const x = call.shape(formal);
    return withValues(
      rewritten(x),
      plainTexts(x)?.map((text) => change(text, call)),
    );
  };

function patternOf(call: Call, formal = 'pattern'): Pattern | undefined {
  const source = call.string(formal);
  const [fixed, perl, ignoreCase] = ['fixed', 'perl', 'ignore.case'].map((flag) => call.flag(flag, false));
  if (source === undefined || fixed === undefined || perl === undefined || ignoreCase === undefined) return undefined;
  return { source, dialect: fixed ? 'fixed' : perl ? 'perl' : 'extended', ignoreCase: ignoreCase && !fixed };
}

function hits(call: Call): boolean[] | undefined {
  const [pattern, texts] = [patternOf(call), plainTexts(call.shape('x'))];
  return pattern && texts && detect(pattern, texts);
}

function grep(_: Shape, call: Call): Shape {
  const x = call.shape('x');
  const [asValues, invert] = [call.flag('value', call.name === 'grepv'), call.flag('invert', false)];
  const element = asValues === undefined ? 'any' : asValues ? 'string' : 'number';
  const unnamed = x.kind === 'vector' && x.names?.length === 0;
  // A missing pattern gives NA for every item.
  const result = vector(element, atMost(cellCount(x)), { names: unnamed ? NONE : undefined, classes: NONE });
  if (asValues === undefined || invert === undefined) return result;
  const texts = plainTexts(x);
  return withValues(
    result,
    hits(call)?.flatMap((hit, i) => (hit === invert ? [] : [asValues ? texts?.[i] : i + 1])),
  );
}

function substitution(all: boolean): Transfer {
  return (_, call) => {
    const x = call.shape('x');
    const [pattern, texts, replacement] = [patternOf(call), plainTexts(x), call.string('replacement')];
    const known = pattern && texts && replacement !== undefined;
    return withValues(rewritten(x), known ? replace(pattern, texts, replacement, all) : undefined);
  };
}

function strsplit(x: Shape, call: Call): Shape {
  const [pattern, texts] = [patternOf(call, 'split'), plainTexts(x)];
  const pieces =
    pattern && texts && (pattern.source === '' ? texts.map((text) => text.split('')) : split(pattern, texts));
  const trimmed = pieces?.map((parts) => (parts.at(-1) === '' ? parts.slice(0, -1) : parts));
  return listPerItem(x, trimmed, vector('string', ANY_COUNT, { names: NONE }));
}

function slices(x: Shape, starts?: readonly number[], stops?: readonly number[]): readonly string[] | undefined {
  return zipRecycled<Constant, string>([plainTexts(x), starts, stops], ([text, start, stop]) =>
    String(text).slice(Math.max(Math.trunc(Number(start)), 1) - 1, Math.max(Math.trunc(Number(stop)), 0)),
  );
}

function substr(x: Shape, call: Call): Shape {
  const texts = slices(x, numbersOf(call.shape('start')), numbersOf(call.shape('stop')));
  return withValues(rewritten(x), texts?.length === exactCount(cellCount(x)) ? texts : undefined);
}

function substring(text: Shape, call: Call): Shape {
  const bounds = [call.shape('first'), call.shape('last', constant(1e6))];
  const length = recycled([text, ...bounds].map(cellCount));
  const single = bounds.every((bound) => cellCount(bound)[1] === 1);
  const repeated = vector('string', length, { classes: isCells(text) && !isClassless(text) ? undefined : NONE });
  const result = single ? rewritten(text) : text.kind === 'matrix' ? join(repeated, rewritten(text)) : repeated;
  return withValues(result, slices(text, numbersOf(bounds[0]), numbersOf(bounds[1])));
}

function affixTest(formal: 'prefix' | 'suffix'): Transfer {
  return (x, call) => {
    const affix = call.shape(formal);
    const holds = ([text = '', edge = '']: string[]): boolean =>
      formal === 'prefix' ? text.startsWith(edge) : text.endsWith(edge);
    const result = vector('bool', recycled([x, affix].map(cellCount)), { names: NONE });
    return withValues(result, zipRecycled([plainTexts(x), plainTexts(affix)], holds));
  };
}

function measuring(layout: Transfer, measure: (text: string) => Constant): Transfer {
  return (x, call) =>
    withValues(
      layout(x, call),
      plainTexts(x)?.map((text) => (text.includes('\t') ? undefined : measure(text))),
    );
}

const POSITIONS = vector('number', atLeast(1));
const perText =
  (item: Shape): Transfer =>
  (_, call) =>
    listOf(item, cellCount(call.shape('text')));

export default definePackage({
  rows: describedRows('base', {
    toupper: elementwise(rewriting(upper)),
    tolower: elementwise(rewriting(lower)),
    casefold: rewriting(() => undefined),
    trimws: elementwise(
      rewriting((text, call) => (call.has('whitespace') ? undefined : trimmed(text, call.string('which', 'both')))),
    ),
    'chartr strtrim': (x, call) => rewritten(call.shape('x', x)),
    'enc2utf8 enc2native': rewriting((text) => text),
    'substr<- Encoding<-': rewritten,
    'regmatches<-': meantFor({ x: 'text' }, rewritten),
    'substring<-': rewritten,
    iconv: (x, call) => (call.flag('toRaw', false) === false ? rewritten(x) : ANY_VECTOR),
    substr: elementwise(substr),
    substring: elementwise(substring),
    nchar: elementwise(measuring(loosely('number'), (text) => text.length)),
    nzchar: elementwise(measuring(looselyOrFlat('bool'), (text) => text !== '')),
    startsWith: elementwise(affixTest('prefix')),
    endsWith: elementwise(affixTest('suffix')),
    grepl: elementwise((_, call) => withValues(flatOf('bool', call.shape('x')), hits(call))),
    'grep grepv': grep,
    sub: elementwise(substitution(false)),
    gsub: elementwise(substitution(true)),
    strsplit,
    regexpr: (_, call) => vector('number', cellCount(call.shape('text'))),
    gregexec: listOf(),
    'gregexpr regexec': perText(POSITIONS),
    regmatches: (_, call) => {
      const [matches, invert] = [call.shape('m'), call.flag('invert', false)];
      if (matches.kind === 'list' || invert) return listOf(STRINGS);
      return matches.kind === 'vector' && invert === false ? STRINGS : ANY_VECTOR;
    },
    agrepl: meantFor({ pattern: 'text' }, (_, call) => flatOf('bool', call.shape('x'))),
    agrep: vector('any', ANY_COUNT, { classes: NONE }),
    strrep: (x, call) => {
      const times = call.shape('times');
      const repeat = ([text, count]: Constant[]): string | undefined =>
        Number(count) >= 0 && Number(count) <= MAX_FILL ? String(text).repeat(Number(count)) : undefined;
      const result = vector('string', recycled([x, times].map(cellCount)));
      return withValues(result, zipRecycled<Constant, string>([plainTexts(x), numbersOf(times)], repeat));
    },
    strwrap: (_, call) => (call.flag('simplify', true) ? STRINGS : ANY_VECTOR),
    'abbreviate shQuote sQuote dQuote Encoding': STRINGS,
    gettext: meantFor({ '...': 'not-null' }, STRINGS),
    ngettext: STRING,
    'validUTF8 validEnc': flat('bool'),
  }),
});
