/** R's regular expressions as JavaScript's, for the patterns and texts on which the two surely agree. */
import { MAX_REGEX, MAX_TEXT } from '../../../lattice/index.js';

/** `extended` is base R's default (TRE), `perl` is PCRE, and `icu` is what stringr uses. */
export type RegexDialect = 'extended' | 'perl' | 'icu' | 'fixed';

export interface Pattern {
  readonly source: string;
  readonly dialect: RegexDialect;
  readonly ignoreCase?: boolean;
}

const POSIX_CLASSES = new Map([
  ['alpha', 'A-Za-z'],
  ['digit', '0-9'],
  ['alnum', 'A-Za-z0-9'],
  ['upper', 'A-Z'],
  ['lower', 'a-z'],
  ['space', ' \\t'],
  ['blank', ' \\t'],
  ['punct', '!-\\/:-@\\[-`{-~'],
]);

/** Beyond printable ASCII, classes, case and `.` depend on the locale and the engine. */
export const isPlainText = (text: string): boolean => /^[ -~\t]*$/.test(text);

export const escapeRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

function translateBracket(body: string, dialect: RegexDialect): string | undefined {
  // ICU reads a bare `[:alpha:]` as a class.
  if (body.startsWith(':')) return dialect === 'icu' ? translateBracket(`[${body}]`, dialect) : undefined;
  if (dialect === 'icu' && /&&|--|\[:punct:\]|[ {$]/.test(body)) return undefined;
  const items = body.match(/\[:\w+:\]|\\.|[^]-[^[\\]|[^]/g) ?? [];
  const parts = items.map((item) => {
    if (item.startsWith('[:')) return POSIX_CLASSES.get(item.slice(2, -2));
    if (item.startsWith('\\')) {
      if (dialect === 'extended') return /^\\[^\w\\-]$/.test(item) && !body.includes('-') ? `\\\\${item}` : undefined;
      return /^\\(?:[dws]|\W)$/.test(item) ? item : undefined;
    }
    if (item.length === 3) return /^(?:\d-\d|[a-z]-[a-z]|[A-Z]-[A-Z])$/.test(item) ? item : undefined;
    return item === '[' ? undefined : item;
  });
  return parts.includes(undefined) ? undefined : `[${parts.join('')}]`;
}

const TOKEN = /\[(?:\[:\w+:\]|[^\]])+\]|\\.|\(\?(?::|<?[=!])|(?:[*+?]|\{\d{1,2}(?:,\d{0,2})?\})[?+]?|[^]/g;
const isRepeat = (token: string): boolean => /^(?:[*+?]|\{\d)/.test(token);

function translateToken(token: string, previous: string, dialect: RegexDialect): string | undefined {
  if (token.startsWith('[')) {
    return token.length < 3 || token === '[^]' ? undefined : translateBracket(token.slice(1, -1), dialect);
  }
  if (token.startsWith('\\')) return /^\\(?:[dDwWsSb]|[^\w<>])$/.test(token) ? token : undefined;
  if (token.startsWith('(?')) return dialect === 'extended' && token !== '(?:' ? undefined : token;
  if (!isRepeat(token)) return token === '{' || token === '}' ? undefined : token;
  const modifier = token.length > 1 ? token.at(-1) : undefined;
  if (modifier === '+' || (modifier === '?' && dialect === 'extended')) return undefined;
  return previous === ')' && token !== '?' ? undefined : token;
}

function isAffordable(source: string, texts: readonly string[]): boolean {
  const limit = MAX_REGEX.repeats[texts.every((text) => text.length <= MAX_REGEX.shortText) ? 'short' : 'long'];
  const count = (branch: string, operators: RegExp): number => branch.replace(/\\./g, '').match(operators)?.length ?? 0;
  const branches = source.includes('(') ? [source] : source.split('|');
  return branches.every((branch) => count(branch, /[*+{]/g) <= limit && count(branch, /[*+?{(]/g) <= MAX_REGEX.choices);
}

function compile(
  { source, dialect, ignoreCase }: Pattern,
  texts: readonly string[],
  flags: string,
): RegExp | undefined {
  if (!texts.every((text) => text.length <= MAX_REGEX.text && isPlainText(text))) return undefined;
  if (source === '' || source.length > MAX_REGEX.pattern || !isPlainText(source)) return undefined;
  if (dialect === 'fixed') return new RegExp(escapeRegex(source), ignoreCase ? `${flags}i` : flags);
  if (ignoreCase && /\[:(?:upper|lower):\]/.test(source)) return undefined;
  if (dialect === 'extended' && /(?:^|[(|])\||\|(?:$|\))/.test(source.replace(/\\./g, 'x'))) return undefined;
  // To TRE either end of the text is a word boundary, which makes no difference next to a letter.
  if (dialect === 'extended' && /(?<!(?<!\\)\w)\\b(?!\w(?![*?{]))/.test(source)) return undefined;
  const tokens = source.match(TOKEN) ?? [];
  if (!isAffordable(source, texts)) return undefined;
  const parts = tokens.map((token, i) => translateToken(token, tokens[i - 1] ?? '', dialect));
  if (parts.includes(undefined)) return undefined;
  try {
    return new RegExp(parts.join(''), ignoreCase ? `${flags}i` : flags);
  } catch {
    return undefined;
  }
}

/** What `grepl` gives. */
export function detect(pattern: Pattern, texts: readonly string[]): boolean[] | undefined {
  const regex = compile(pattern, texts, '');
  return regex && texts.map((text) => regex.test(text));
}

/** POSIX takes the longest match where JavaScript takes the first, so a longer one must not exist. */
function isLongest(regex: RegExp, text: string, match: RegExpExecArray): boolean {
  if (!/[|?]/.test(regex.source) && (regex.source.match(/[*+{]/g) ?? []).length < 2) return true;
  const after = text.length - match.index - match[0].length;
  if (after === 0) return true;
  const longer = new RegExp(`(?:${regex.source})(?![^]{${after}})`, regex.ignoreCase ? 'iy' : 'y');
  longer.lastIndex = match.index;
  return !longer.test(text);
}

/** The first match, or all of them, in each text. */
export function findMatches(pattern: Pattern, texts: readonly string[], all: boolean): RegExpExecArray[][] | undefined {
  const regex = compile(pattern, texts, 'g');
  if (!regex) return undefined;
  const posix = pattern.dialect === 'extended';
  // TRE restarts on the rest of the text, where it sees word boundaries anew.
  if (posix && all && pattern.source.includes('\\b')) return undefined;
  const found = texts.map((text) => [...text.matchAll(regex)].slice(0, all ? undefined : 1));
  const agreed = found.every((matches) =>
    matches.every((match) => (!all || match[0] !== '') && (!posix || isLongest(regex, match.input, match))),
  );
  return agreed ? found : undefined;
}

/** What `sub` or, with `all`, `gsub` gives. */
export function replace(
  pattern: Pattern,
  texts: readonly string[],
  replacement: string,
  all: boolean,
): string[] | undefined {
  const literal = pattern.dialect === 'fixed';
  if (literal ? replacement.includes('\\') : /\\(?:[^1-9.]|$|\d\d)/.test(replacement)) return undefined;
  const expand = (match: RegExpExecArray): string =>
    replacement.replace(/\\(.)/g, (_, key: string) => (key === '.' ? key : (match[Number(key)] ?? '')));
  // With alternatives, TRE can divide one match among the groups differently.
  if (pattern.dialect === 'extended' && /\\\d/.test(replacement) && /\|.*\(|\).*\|/.test(pattern.source)) {
    return undefined;
  }
  const found = findMatches(pattern, texts, all);
  const replaced = found?.reduce((count, matches) => count + matches.length, 0) ?? 0;
  if (replaced * replacement.length > MAX_TEXT.vector) return undefined;
  return found?.map((matches, i) =>
    between(texts[i] ?? '', matches)
      .map((piece, at) => (matches[at] ? piece + expand(matches[at]) : piece))
      .join(''),
  );
}

function between(text: string, matches: readonly RegExpExecArray[]): string[] {
  const starts = [0, ...matches.map((match) => match.index + match[0].length)];
  return starts.map((start, i) => text.slice(start, matches[i]?.index));
}

/** The pieces between the matches, as `str_split` gives them. `strsplit` drops an empty last piece. */
export function split(pattern: Pattern, texts: readonly string[]): string[][] | undefined {
  // `strsplit` searches the rest of the text anew, so anchors and look-behinds mean something else to it.
  if (pattern.dialect !== 'fixed' && /(?<!\[)\^|\\b|\(\?</.test(pattern.source)) return undefined;
  return findMatches(pattern, texts, true)?.map((matches, i) => between(texts[i] ?? '', matches));
}
