/** The part of a value that is asked for. */
import { ROWS, type Source, WHOLE } from '../../lattice/index.js';

/** Any member or column. */
export const ANY = Symbol('any');

/** A name, or a position from 0. */
export type Key = string | number | typeof ANY;

/** Below so many members, all of the innermost one is asked for. */
const MAX_DEPTH = 4;

/** All of the value, its rows, or a part of one of its members. Equal parts of one `Parts` are one object. */
export class Part {
  private readonly outer = new Map<Key, Part>();
  private readonly depth: number;

  constructor(
    readonly key: Key | typeof WHOLE | typeof ROWS,
    private readonly whole?: Part,
    private readonly ofMember?: Part,
  ) {
    this.depth = ofMember ? ofMember.depth + 1 : 0;
  }

  /** What is asked of the member. */
  get inner(): Part {
    return this.ofMember ?? this;
  }

  get isMember(): boolean {
    return this.ofMember !== undefined;
  }

  /** This part, of the member with that key. */
  within(key: Key): Part {
    const whole = this.whole ?? this;
    if (this.depth >= MAX_DEPTH) return whole.within(key);
    const part = this.outer.get(key) ?? new Part(key, whole, this);
    this.outer.set(key, part);
    return part;
  }
}

export class Parts {
  readonly whole = new Part(WHOLE);
  readonly rows = new Part(ROWS, this.whole);

  of(part: Source['part']): Part {
    return part === WHOLE ? this.whole : part === ROWS ? this.rows : this.whole.within(part);
  }
}
