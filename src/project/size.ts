/** The limits on a script's size. They are checked before parsing, which takes about a kilobyte of memory per token. */
import { InputError } from './errors.js';

const MEGABYTE = 1024 * 1024;
export const MAX_SCRIPT_BYTES = 16 * MEGABYTE;
export const MAX_SCRIPT_TOKENS = 500_000;

export function checkBytes(bytes: number): void {
  if (bytes > MAX_SCRIPT_BYTES) {
    throw new InputError(`the file is too large (the limit is ${MAX_SCRIPT_BYTES / MEGABYTE} MB)`);
  }
}

/** Words, operators and brackets. The insides of strings and comments count too, so no quoting can hide any. */
export function checkTokens(code: string): void {
  if (code.length <= MAX_SCRIPT_TOKENS) return;
  const token = /[\w.\u0080-\uffff]+|<-|#[#\s=*-]*|\S/g;
  for (let count = 0; token.test(code); count++) {
    if (count === MAX_SCRIPT_TOKENS) {
      throw new InputError(`the file is too large (the limit is ${MAX_SCRIPT_TOKENS} words and symbols of code)`);
    }
  }
}

/** The grammar keeps about a thousand open brackets, and takes any more for a syntax error. */
const MAX_OPEN_BRACKETS = 1000;
const COMMENT_OR_QUOTED = /#.*|"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|`[^`]*`/g;

/** For code that failed to parse: whether its nesting is the cause. */
export function nestingLimitIn(code: string): string | undefined {
  let depth = 0;
  for (const char of code.replace(COMMENT_OR_QUOTED, '')) {
    if ('([{'.includes(char)) depth++;
    else if (')]}'.includes(char)) depth--;
    if (depth > MAX_OPEN_BRACKETS)
      return `the code is nested too deeply (more than ${MAX_OPEN_BRACKETS} open brackets)`;
  }
  return undefined;
}
