/** The limits on a script's size. They are checked before its tree is built. */
import type { Size } from '../flowr/outline.js';
import { InputError } from './errors.js';
import { checkRoomToParse } from './memory.js';

const MEGABYTE = 1024 * 1024;
export const MAX_SCRIPT_BYTES = 16 * MEGABYTE;
export const MAX_SCRIPT_TOKENS = 500_000;

export function checkBytes(bytes: number): void {
  if (bytes > MAX_SCRIPT_BYTES) {
    throw new InputError(`the file is too large (the limit is ${MAX_SCRIPT_BYTES / MEGABYTE} MB)`);
  }
}

export function checkSize({ tokens, nodes }: Size): void {
  if (tokens > MAX_SCRIPT_TOKENS) {
    throw new InputError(`the file is too large (the limit is ${MAX_SCRIPT_TOKENS} words and symbols of code)`);
  }
  checkRoomToParse(nodes);
}
