/** From a file's bytes to text with `\n` line ends. */
import { isAscii, isUtf8 } from 'node:buffer';
import { chardet, iconv } from './libraries.js';

/**
 * The candidates of chardet that count, with the confidence that each needs. It tells single-byte encodings apart by
 * the letter sequences of prose, which code does not have, and it takes `µL` for Big5.
 */
const NEEDED_CONFIDENCE: Readonly<Record<string, number>> = {
  'UTF-8': 25,
  'UTF-16LE': 100,
  'UTF-16BE': 100,
  Shift_JIS: 100,
  'EUC-JP': 100,
  'EUC-KR': 100,
  GB18030: 100,
};

const UTF_8 = /^utf-?8/i;

export const encodingOf = (bytes: Buffer): string =>
  chardet()
    .analyse(bytes)
    .find(({ name, confidence }) => confidence >= (NEEDED_CONFIDENCE[name] ?? Infinity))?.name ?? 'windows-1252';

/** Without a byte order mark. UTF-8, which most scripts are, is spared the loading of both libraries. */
export function decodeText(bytes: Buffer, declared?: string): string {
  const isAsDeclared = declared === undefined || UTF_8.test(declared) || (isAscii(bytes) && !/16|UCS/i.test(declared));
  if (isAsDeclared && isUtf8(bytes)) return bytes.toString().replace(/^\ufeff/, '');
  // Bytes that are not the UTF-8 which they are said to be stop R, so the guess is the better reading.
  const isUsable = declared !== undefined && !UTF_8.test(declared) && iconv().encodingExists(declared);
  return iconv().decode(bytes, isUsable ? declared : encodingOf(bytes));
}

/** `\r\r\n` is what a second conversion makes of `\r\n`. */
export const LINE_END = /\r\r\n|\r\n?|\n/g;

/** Drops a byte order mark and DOS's end-of-file mark. */
export function normalizeText(text: string): string {
  const body = text.slice(text.startsWith('\ufeff') ? 1 : 0, text.endsWith('\x1a') ? -1 : undefined);
  return body.replace(LINE_END, '\n');
}

/** The line of an offset, counting from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
