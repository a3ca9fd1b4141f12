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
  private flat = new Int32Array(FIRST_CAPACITY);

  push(kind: Kind, start: number, end: number): void {
    const index = this.length++;
    if (index === this.kinds.length) {
      this.kinds = grown(this.kinds);
      this.starts = grown(this.starts);
      this.ends = grown(this.ends);
      this.flat = grown(this.flat);
    }
    this.kinds[index] = kind;
    this.starts[index] = start;
    this.ends[index] = end;
    this.flat[index] = 0;
  }

  /** For the tokens from `first` on: the others nest the same without them, as a call does without a plain argument. */
  markFlat(first: number): void {
    for (let index = first; index < this.length; index++) this.flat[index] = 1;
  }

  isFlat(index: number): boolean {
    return this.flat[index] === 1;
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
