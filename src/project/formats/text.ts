/** The start of a text file, which is all of it unless it is large. */
import { isUtf8 } from 'node:buffer';
import type { DataFile } from '../data-file.js';
import { encodingOf } from '../decode.js';
import { iconv } from '../libraries.js';
import { leadingBytes } from './bytes.js';
import { unpackedChunks } from './compression.js';
import { DataProblem, MEBIBYTE } from './problem.js';

export interface TextSample {
  /** Complete lines with their own endings, without a byte order mark. */
  readonly text: string;
  readonly whole: boolean;
  /** The file starts with UTF-8's byte order mark. */
  readonly marked?: boolean;
}

/** A file up to this size is seen whole, so that its types and rows are known. */
const MAX_WHOLE_BYTES = MEBIBYTE;

/** Stands for a byte that is not valid in the file's encoding. */
export const UNDECODABLE = '\ufffd';

function decode(bytes: Buffer, encoding: string): string {
  const name = encoding.toLowerCase().replace(/[^a-z\d]/g, '');
  if (/^(utf16|ucs2)/.test(name)) {
    return iconv().decode(bytes, name.endsWith('be') || bytes[0] === 0xfe ? 'utf16be' : 'utf16le');
  }
  if (/^(\xff\xfe|\xfe\xff)/.test(bytes.toString('latin1', 0, 2))) {
    throw new DataProblem('is encoded as UTF-16, but the call does not name that encoding');
  }
  if (bytes.includes(0)) throw new DataProblem('is no text file');
  if (name === '' || name.startsWith('utf8')) return bytes.toString();
  const isLatin1 = name === 'latin1' || name === 'iso88591';
  if (!isLatin1 && iconv().encodingExists(name)) return iconv().decode(bytes, name);
  // Some readers take Latin-1 for Windows-1252, which differs in this range. Of other encodings, only ASCII is known.
  return bytes.toString('latin1').replace(isLatin1 ? /[\x80-\x9f]/g : /[\x80-\xff]/g, UNDECODABLE);
}

export function sampleOfText(text: string, whole: boolean): TextSample {
  const end = whole ? text.length : Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r', text.length - 2)) + 1;
  return { text: text.slice(Number(text.startsWith('\ufeff')), end), whole };
}

/** `encoding` is R's name for it, or empty for UTF-8. */
export function readText(file: DataFile, encoding: string): TextSample {
  const bytes = leadingBytes(unpackedChunks(file, MAX_WHOLE_BYTES + 1), MAX_WHOLE_BYTES + 1);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') throw new DataProblem('is a zip archive and no text file');
  const marked = bytes.toString('latin1', 0, 3) === '\xef\xbb\xbf';
  const text = decode(bytes.subarray(marked ? 3 : 0), encoding);
  // R stops re-encoding at the first invalid byte, so the rest of such a file may never be read.
  const cutShort = /^utf-?8/i.test(encoding) ? !isUtf8(bytes) : encoding !== '' && text.includes(UNDECODABLE);
  return { ...sampleOfText(text, bytes.length <= MAX_WHOLE_BYTES && !cutShort), marked };
}

/** In the encoding that the file seems to have, where no call names one. */
export function readTextAsSaved(file: DataFile): TextSample {
  const bytes = leadingBytes(unpackedChunks(file, MAX_WHOLE_BYTES + 1), MAX_WHOLE_BYTES + 1);
  const lines = bytes.subarray(0, bytes.lastIndexOf('\n') + 1 || undefined);
  return readText(file, isUtf8(lines) ? '' : encodingOf(bytes));
}
