/** Comments, which the syntax tree leaves out. */
import { LineCounter } from './lines.js';
import { type Outline, outlineOf } from './outline.js';

export interface Comment {
  /** Offsets into the text, from the `#` to the end of the line. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

/** Those outside broken statements. */
export function commentsOf({ text, tokens, statements }: Outline): Comment[] {
  const lines = new LineCounter(text);
  const comments: Comment[] = [];
  let start = text.indexOf('#');
  const passOver = (codeStart: number, codeEnd: number): void => {
    while (start >= 0 && start < codeStart) {
      const lineEnd = text.indexOf('\n', start);
      const end = lineEnd < 0 ? text.length : lineEnd;
      lines.moveTo(start);
      comments.push({ start, end, line: lines.line });
      start = text.indexOf('#', end);
    }
    if (start >= 0 && start < codeEnd) start = text.indexOf('#', codeEnd);
  };
  for (const statement of statements) {
    if (statement.error) passOver(statement.start, statement.end);
    for (let at = statement.firstToken; at < statement.endToken; at++) passOver(tokens.start(at), tokens.end(at));
  }
  passOver(text.length, text.length);
  return comments;
}

export const commentsIn = (text: string): Comment[] => commentsOf(outlineOf(text));
