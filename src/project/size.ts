/** The limits on a script's size. They are checked before parsing, which takes about a kilobyte of memory per token. */
import type { Size } from '../flowr/outline.js';
import { InputError } from './errors.js';

const MEGABYTE = 1024 * 1024;
export const MAX_SCRIPT_BYTES = 16 * MEGABYTE;
export const MAX_SCRIPT_TOKENS = 500_000;

export function checkBytes(bytes: number): void {
  if (bytes > MAX_SCRIPT_BYTES) {
    throw new InputError(`the file is too large (the limit is ${MAX_SCRIPT_BYTES / MEGABYTE} MB)`);
  }
}

/** Words, operators and brackets. A string is one, and a comment none. */
export function checkTokens({ tokens }: Size): void {
  if (tokens > MAX_SCRIPT_TOKENS) {
    throw new InputError(`the file is too large (the limit is ${MAX_SCRIPT_TOKENS} words and symbols of code)`);
  }
}
