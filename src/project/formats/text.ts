/** The start of a text file, which is all of it unless it is large. */
import { isUtf8 } from 'node:buffer';
import type { DataFile } from '../data-file.js';
import { leadingBytes } from './bytes.js';
import { unpackedChunks } from './compression.js';
import { DataProblem, MEBIBYTE } from './problem.js';

export interface TextSample {
  /** Complete lines, ended by `\n`, without a byte order mark. */
  readonly text: string;
  readonly whole: boolean;
  /** Lines end in a lone carriage return, which readers treat differently. */
  readonly hasLoneReturns?: boolean;
}

/** A file up to this size is seen whole, so that its types and rows are known. */
const MAX_WHOLE_BYTES = MEBIBYTE;

/** Stands for a byte that is not valid in the file's encoding. */
export const UNDECODABLE = '\ufffd';

function decode(bytes: Buffer, encoding: string): string {
  const name = encoding.toLowerCase().replace(/[^a-z\d]/g, '');
  if (/^(utf16|ucs2)/.test(name)) {
    const bigEndian = name.endsWith('be') || bytes[0] === 0xfe;
    const units = Buffer.from(bytes.subarray(0, bytes.length & ~1));
    return (bigEndian ? units.swap16() : units).toString('utf16le');
  }
  if (/^(\xff\xfe|\xfe\xff)/.test(bytes.toString('latin1', 0, 2))) {
    throw new DataProblem('is encoded as UTF-16, but the call does not name that encoding');
  }
  if (bytes.includes(0)) throw new DataProblem('is no text file');
  if (name === '' || name.startsWith('utf8')) return bytes.toString();
  // Latin-1 and Windows-1252 agree outside this range; of other encodings, only ASCII is known.
  const uncertain = /^(latin1|iso88591|(cp|windows)1252)$/.test(name) ? /[\x80-\x9f]/g : /[\x80-\xff]/g;
  return bytes.toString('latin1').replace(uncertain, UNDECODABLE);
}

export function sampleOfText(text: string, whole: boolean): TextSample {
  const lines = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return {
    text: whole ? lines : lines.slice(0, lines.lastIndexOf('\n') + 1),
    whole,
    hasLoneReturns: /\r[^\n]/.test(text),
  };
}

/** `encoding` is R's name for it, or empty for UTF-8. */
export function readText(file: DataFile, encoding: string): TextSample {
  const bytes = leadingBytes(unpackedChunks(file, MAX_WHOLE_BYTES + 1), MAX_WHOLE_BYTES + 1);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') throw new DataProblem('is a zip archive and no text file');
  const whole = bytes.length <= MAX_WHOLE_BYTES;
  // R stops re-encoding at the first invalid byte, so the rest of such a file may never be read.
  const cutShort = /^utf-?8/i.test(encoding) && !isUtf8(bytes);
  return sampleOfText(decode(bytes, encoding), whole && !cutShort);
}
