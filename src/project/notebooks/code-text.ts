/** Builds a notebook's R code, with each piece at the line and column that it has in the document. */
import { LineCounter } from '../../flowr/lines.js';
import type { Span } from './notebook.js';

/** R code, and the offset in the document that it stands for. */
export interface Piece {
  readonly at: number;
  readonly code: string;
}

export class CodeText {
  private text = '';
  private line = 1;
  private column = 1;
  private readonly lines: LineCounter;

  constructor(private readonly document: string) {
    this.lines = new LineCounter(document);
  }

  lineOf(offset: number): number {
    this.lines.moveTo(offset);
    return this.lines.line;
  }

  /** Pieces come in the document's order. One whose place is taken moves to the right. */
  put(...pieces: Piece[]): Span {
    const start = this.text.length;
    for (const { at, code } of pieces) {
      const column = this.lines.moveTo(at);
      this.append('\n'.repeat(Math.max(this.lines.line - this.line, 0)));
      this.append(' '.repeat(Math.max(column - this.column, 0)) + code);
    }
    return { start, end: this.text.length };
  }

  /** For an expression that may share its line with the next. */
  putStatement({ at, code }: Piece): Span {
    return this.put({ at, code: `${code};` });
  }

  private append(code: string): void {
    const lines = code.split('\n');
    this.text += code;
    this.line += lines.length - 1;
    this.column = (lines.length > 1 ? 1 : this.column) + (lines.at(-1) as string).length;
  }

  finish(): string {
    return this.text + '\n'.repeat(Math.max(this.lineOf(this.document.length) - this.line, 0));
  }
}

export const quoted = (text: string): string => JSON.stringify(text);
