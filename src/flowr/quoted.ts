/** Where a string or a name in backticks ends, and what R refuses inside one. */
import { decodeEscapes, decodeName } from './literals.js';
import { type SourceError, syntaxError } from './source-error.js';

const BACKSLASH = 92;
const RAW_OPENER = /(-*)([([{|])/y;
const RAW_CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '|': '|' };

/** The offset after the closing quote, or -1. */
export function quotedEnd(text: string, start: number): number {
  const quote = text.charCodeAt(start);
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === quote) return at + 1;
    if (code === BACKSLASH) at++;
  }
  return -1;
}

/** For the offset of a raw string's quote: what ends the string, unless it is malformed. */
export function rawCloser(text: string, quote: number): string | undefined {
  RAW_OPENER.lastIndex = quote + 1;
  const [, dashes, bracket] = RAW_OPENER.exec(text) ?? [];
  return bracket && `${RAW_CLOSERS[bracket]}${dashes}${text[quote]}`;
}

function rawContent(lexeme: string): string | undefined {
  const isRaw = (lexeme[1] === '"' || lexeme[1] === "'") && /^r/i.test(lexeme);
  const closer = isRaw ? rawCloser(lexeme, 1) : undefined;
  return closer && lexeme.slice(closer.length + 1, -closer.length);
}

/** A name as R reads it, also where it is written as a string of any kind. */
export const unquoted = (lexeme: string): string => rawContent(lexeme) ?? decodeName(lexeme);

/** `undefined` where its bytes are no text. */
export const stringValue = (lexeme: string): string | undefined =>
  rawContent(lexeme) ?? decodeEscapes(lexeme.slice(1, -1));

const DIRECTION_MARK = /[\u202a-\u202e\u2066-\u2069]/;
const NEEDS_A_LOOK = /[\\\u202a-\u202e\u2066-\u2069]/;
const ESCAPE =
  /\\(?:[0-7]{1,3}|x[\da-fA-F]{0,2}|u(?:\{[\da-fA-F]{0,4}\}?|[\da-fA-F]{0,4})|U(?:\{[\da-fA-F]{0,8}\}?|[\da-fA-F]{0,8})|[^])/gu;
const SIMPLE_ESCAPES = 'abfnrtv\\"\'` \n';
const FOR_A_BACKSLASH = 'write `\\\\` for a backslash, or `/` in a path';

function escapeFault(escape: string, inName: boolean): string | undefined {
  const letter = escape.charAt(1);
  if (SIMPLE_ESCAPES.includes(letter)) return undefined;
  if (!/[0-7xuU]/.test(letter)) return `\`${escape}\` is no escape that R knows; ${FOR_A_BACKSLASH}`;
  if (inName && /u/i.test(letter)) return `\`\\${letter}\` cannot be used in backticks`;
  const isOctal = /\d/.test(letter);
  const code = isOctal ? parseInt(escape.slice(1), 8) : parseInt(escape.slice(2).replace('{', ''), 16);
  if (Number.isNaN(code)) return `\`\\${letter}\` needs hexadecimal digits; ${FOR_A_BACKSLASH}`;
  if (escape.includes('{') && !escape.endsWith('}')) return `\`${escape}\` lacks its \`}\``;
  if (code === 0) return `\`${escape}\` is the nul character, which no string can hold`;
  return code > (isOctal ? 0xff : 0x10ffff) ? `\`${escape}\` is past the last character` : undefined;
}

/** `lexeme` has its quotes, and stands at `offset`. */
export function faultInQuoted(lexeme: string, offset: number): SourceError | undefined {
  if (lexeme === '``') return syntaxError('a name cannot be empty', offset);
  if (!NEEDS_A_LOOK.test(lexeme)) return undefined;
  const mark = lexeme.search(DIRECTION_MARK);
  if (mark >= 0) return syntaxError('a mark of text direction; R needs it as a `\\u` escape', offset + mark);
  if (/^r/i.test(lexeme)) return undefined;
  let [hasBytes, hasUnicode] = [false, false];
  for (const { 0: escape, index } of lexeme.matchAll(ESCAPE)) {
    hasBytes ||= /^\\[0-7x]/.test(escape);
    hasUnicode ||= /^\\u/i.test(escape);
    const fault =
      escapeFault(escape, lexeme.startsWith('`')) ??
      (hasBytes && hasUnicode ? 'a string cannot mix `\\u` with octal or `\\x` escapes' : undefined);
    if (fault) return syntaxError(fault, offset + index);
  }
  return undefined;
}
