/** The values of literals, which flowR leaves partly undecoded. */
import { isUtf8 } from 'node:buffer';
import type { Literal } from './syntax.js';

const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
};
const BYTE = /\\(?:([0-7]{1,3})|x([\da-fA-F]{1,2}))/g;
const ESCAPE =
  /((?:\\[0-7]{1,3}|\\x[\da-fA-F]{1,2})+)|\\(?:[uU]\{([\da-fA-F]{1,8})\}|u([\da-fA-F]{1,4})|U([\da-fA-F]{1,8})|([^]))/g;
const LONE_SURROGATE = /\p{Surrogate}/gu;
/** Stands for invalid bytes. It is a lone surrogate, as the other kind of invalid text is. */
const NO_CHARACTER = '\udc00';

/** Octal and hexadecimal escapes are bytes, of which several make one letter in UTF-8. */
function decodeBytes(escapes: string): string {
  const bytes = Buffer.from(
    Array.from(escapes.matchAll(BYTE), ([, octal, hex = '']) => (octal ? parseInt(octal, 8) : parseInt(hex, 16))),
  );
  return isUtf8(bytes) ? bytes.toString() : NO_CHARACTER;
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, ...groups: (string | undefined)[]) => {
    const [bytes, braced, short, long, other] = groups;
    if (bytes !== undefined) return decodeBytes(bytes);
    if (other !== undefined) return SIMPLE_ESCAPES[other] ?? other;
    const code = parseInt(braced ?? short ?? long ?? '', 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

/** `undefined` for a string such as `"\xe9"`, whose bytes are no text. */
export function decodeEscapes(text: string): string | undefined {
  if (!text.includes('\\')) return text;
  const value = unescaped(text);
  return value.search(LONE_SURROGATE) < 0 ? value : undefined;
}

/** A name as R reads it, with or without quotes or backticks. */
export const decodeName = (lexeme: string): string =>
  /^[`"']/.test(lexeme) ? unescaped(lexeme.slice(1, -1)).replace(LONE_SURROGATE, '\ufffd') : lexeme;

/** Constants that flowR lists as symbols. */
export const RESERVED_CONSTANTS = new Map<string, Literal['type']>([
  ['NULL', 'null'],
  ['NA', 'bool'],
  ['NA_integer_', 'number'],
  ['NA_real_', 'number'],
  ['NA_character_', 'string'],
  ['NA_complex_', 'complex'],
]);
