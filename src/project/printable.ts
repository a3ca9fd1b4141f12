/** Text for people to read. */
import { shorten, wholeSlice } from '../../lattice/index.js';

/** Control characters, line separators and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** A name, path or message from the analysed project, on one line and unable to drive the terminal. */
export const printable = (text: string): string =>
  text.replace(UNSAFE, (char) => SHORT_ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

const MAX_LINE = 2000;
const WIDE_GAP = /[^\S ]| {2}|#/;
const STRING_OR_GAP = /("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`)|(?:\s|#[^\n]*)+/gs;

/** Code without comments and line breaks, cut to the limit. */
export function oneLine(source: string, limit = MAX_LINE): string {
  if (source.length <= limit && !WIDE_GAP.test(source)) return source.trim();
  const head = wholeSlice(source, 0, limit * 8);
  const text = head.replace(STRING_OR_GAP, (_, quoted?: string) => quoted?.replaceAll('\n', '\\n') ?? ' ').trim();
  return shorten(head.length < source.length ? `${text}…` : text, limit);
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
