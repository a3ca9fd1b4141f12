import type { Script } from '../flowr/syntax.js';
import { brokenStatementsOf } from '../flowr/walk.js';
import type { Problem } from './workspace.js';

/** A file in another language has an error on every line. */
const MAX_LISTED = 20;

export function syntaxProblemsOf(script: Script): Problem[] {
  const errors = brokenStatementsOf(script).map(({ error }) => error);
  const [firstUnlisted, more] = [errors[MAX_LISTED], errors.length - MAX_LISTED];
  const rest = firstUnlisted && more > 1 && { ...firstUnlisted, message: `${more} more syntax errors, from here on` };
  const listed = rest ? [...errors.slice(0, MAX_LISTED), rest] : errors;
  return listed.map(({ line, column, message }) => ({ file: script.path, line, column, severity: 'error', message }));
}

/** R refuses it too, unlike a statement that is past one of our limits. */
export const isSyntaxError = ({ message }: Pick<Problem, 'message'>): boolean =>
  /^(?:syntax error|\d+ more syntax errors)/.test(message);
