/** The text of a string that R has saved. */
import { isAscii, isUtf8 } from 'node:buffer';
import { iconv } from '../libraries.js';
import { UNDECODABLE } from './text.js';

const IS_BYTES = 1 << 13;
const IS_LATIN1 = 1 << 14;
const IS_UTF8 = 1 << 15;

/** R takes Latin-1 to mean Windows-1252, which has `€` and curly quotes where Latin-1 has control characters. */
const WINDOWS_1252 = /^(?:CP1252|ISO-8859-1)$/;
/** R leaves the bytes as they are. */
const UNCONVERTED = /^(?:|UTF-8|(?:US-)?ASCII|ANSI_X3\.4-1968)$/;

/** A string without a mark is in the native encoding. `null` where the text that R makes of it is not known. */
export function savedString(bytes: Buffer, flags: number, nativeEncoding: string): string | null {
  if (isAscii(bytes)) return bytes.toString('latin1');
  if (flags & IS_BYTES) return null;
  const encoding = flags & IS_LATIN1 ? 'CP1252' : flags & IS_UTF8 ? 'UTF-8' : nativeEncoding;
  if (!WINDOWS_1252.test(encoding)) return UNCONVERTED.test(encoding) && isUtf8(bytes) ? bytes.toString() : null;
  const text = iconv().decode(bytes, 'windows-1252');
  return text.includes(UNDECODABLE) ? null : text;
}
