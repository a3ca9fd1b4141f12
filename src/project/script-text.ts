/** The R code of a file, or the reason why it has none that can be analysed. */
import { readFileSync, statSync } from 'node:fs';
import { decodeText, normalizeText } from './decode.js';
import { causeOf, InputError } from './errors.js';
import { isQgisMetadata, isQuarto } from './notebooks/dialects.js';
import type { ParseCode } from './notebooks/notebook.js';
import { extractCode } from './notebooks/read.js';
import { checkBytes } from './size.js';

const QGIS = 'this is the metadata of a QGIS layer, not a Quarto document';

/** All of a file's text, with `\n` line ends. */
export const fileText = (path: string, encoding?: string): string =>
  normalizeText(decodeText(readFileSync(path), encoding));

function readText(path: string, encoding?: string): string {
  try {
    checkBytes(statSync(path).size);
    return fileText(path, encoding);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`cannot read the file: ${causeOf(error)}`);
  }
}

type InMemory = string | Uint8Array | undefined;

/** With a notebook's prose. Throws an `InputError`. */
export function documentText(path: string, inMemory: InMemory, encoding?: string): string {
  if (inMemory !== undefined) checkBytes(inMemory.length);
  const given = inMemory instanceof Uint8Array ? decodeText(Buffer.from(inMemory), encoding) : inMemory;
  const text = given === undefined ? readText(path, encoding) : normalizeText(given);
  if (text.includes('\0'))
    throw new InputError('this is a binary file, not R code (or UTF-16 without a byte order mark)');
  if (text.startsWith('version https://git-lfs')) {
    throw new InputError('this is a Git LFS pointer; run `git lfs pull` to get the script');
  }
  if (isQgisMetadata(path, text)) throw new InputError(QGIS);
  return text;
}

export function isMetadata(path: string, inMemory: InMemory): boolean {
  try {
    if (isQuarto(path)) documentText(path, inMemory);
    return false;
  } catch (error) {
    return error instanceof InputError && error.message === QGIS;
  }
}

/** Throws an `InputError`. */
export const scriptText = (path: string, inMemory: InMemory, parse: ParseCode): string =>
  extractCode(path, documentText(path, inMemory), parse);
