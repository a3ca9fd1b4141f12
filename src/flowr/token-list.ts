import type { Kind } from './lexer.js';

const FIRST_CAPACITY = 16;

function grown(cells: Int32Array): Int32Array<ArrayBuffer> {
  const more = new Int32Array(4 * cells.length);
  more.set(cells);
  return more;
}

/** The tokens of a script's valid statements, outside the heap. */
export class TokenList {
  length = 0;
  private kinds = new Int32Array(FIRST_CAPACITY);
  private starts = new Int32Array(FIRST_CAPACITY);
  private ends = new Int32Array(FIRST_CAPACITY);

  push(kind: Kind, start: number, end: number): void {
    const index = this.length++;
    if (index === this.kinds.length) {
      this.kinds = grown(this.kinds);
      this.starts = grown(this.starts);
      this.ends = grown(this.ends);
    }
    this.kinds[index] = kind;
    this.starts[index] = start;
    this.ends[index] = end;
  }

  kind(index: number): Kind {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- only `push` writes it
    return this.kinds[index] as Kind;
  }

  start(index: number): number {
    return this.starts[index] as number;
  }

  end(index: number): number {
    return this.ends[index] as number;
  }
}
