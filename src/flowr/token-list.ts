import type { Kind } from './lexer.js';

/** The tokens of a script's valid statements, outside the heap. */
export class TokenList {
  length = 0;
  /** Kind, start and end in turn. */
  private cells = new Int32Array(3 * 16);

  push(kind: Kind, start: number, end: number): void {
    const at = 3 * this.length++;
    if (at === this.cells.length) {
      const grown = new Int32Array(4 * at);
      grown.set(this.cells);
      this.cells = grown;
    }
    this.cells[at] = kind;
    this.cells[at + 1] = start;
    this.cells[at + 2] = end;
  }

  kind(index: number): Kind {
    return (this.cells as ArrayLike<Kind>)[3 * index] as Kind;
  }

  start(index: number): number {
    return this.cells[3 * index + 1] as number;
  }

  end(index: number): number {
    return this.cells[3 * index + 2] as number;
  }
}
