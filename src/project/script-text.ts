/** The R code of a file, or the reason why it has none that can be analysed. */
import { readFileSync, statSync } from 'node:fs';
import type { ParseCode } from './chunk-code.js';
import { decodeText, normalizeText } from './decode.js';
import { causeOf, InputError } from './errors.js';
import { extractCode } from './literate.js';
import { checkBytes } from './size.js';

/** All of a file's text, with `\n` line ends. */
export const fileText = (path: string): string => normalizeText(decodeText(readFileSync(path)));

function readText(path: string): string {
  try {
    checkBytes(statSync(path).size);
    return fileText(path);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`cannot read the file: ${causeOf(error)}`);
  }
}

/** Throws an `InputError`. */
export function scriptText(path: string, inMemory: string | Uint8Array | undefined, parse: ParseCode): string {
  if (inMemory !== undefined) checkBytes(inMemory.length);
  const given = inMemory instanceof Uint8Array ? decodeText(Buffer.from(inMemory)) : inMemory;
  const text = given === undefined ? readText(path) : normalizeText(given);
  if (text.includes('\0'))
    throw new InputError('this is a binary file, not R code (or UTF-16 without a byte order mark)');
  if (text.startsWith('version https://git-lfs')) {
    throw new InputError('this is a Git LFS pointer; run `git lfs pull` to get the script');
  }
  return extractCode(path, text, parse);
}
