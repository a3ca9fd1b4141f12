/** The pieces that a slice keeps or drops, and which of them can run before which. */
import type { Expr, Script } from '../../flowr/syntax.js';

/** The parts numbered from `start` to `end`, both included. */
export interface Range {
  readonly start: number;
  end: number;
}

export interface Loops {
  readonly range: Range;
  readonly outer?: Loops;
}

/** A moment of a session. */
export interface Moment {
  readonly index: number;
  readonly loops?: Loops;
}

/** A call that runs other scripts. */
export interface Launch {
  readonly site: Expr;
  readonly scripts: readonly Script[];
  /**
   * `splice`: the scripts' statements take the place of the statement. `embed`: they take the place of the call, as an
   * expression. `call`: the call stays, and the scripts run in full.
   */
  readonly mode: 'splice' | 'embed' | 'call';
  /** In a process of its own. */
  readonly apart: boolean;
  /** In the script's own folder. */
  readonly changesFolder: boolean;
  /** Where the code is evaluated; an expression gives an environment. */
  readonly home: 'global' | 'caller' | Expr;
  readonly autoprints: boolean;
  readonly file?: Expr;
}

/** One place at which code runs. A script that is sourced twice has each of its parts twice. */
export interface Part extends Moment {
  /**
   * A `statement` is kept whole, and has the scripts that it runs as children. A `control` is an `if`, a loop or a block,
   * which keeps only some of its statements. A `splice` is a statement that gives way to its scripts.
   */
  readonly kind: 'statement' | 'control' | 'splice' | 'script' | 'chunk';
  readonly script: Script;
  readonly node?: Expr;
  /** What it evaluates itself: all of a statement, the header of a control, the `eval` option of a chunk. */
  readonly own: readonly Expr[];
  readonly parent?: Part;
  readonly children: Part[];
  /** The number of its last descendant. */
  end: number;
  /** Whatever runs later within this range runs after it. */
  readonly branch: Range;
  readonly session: Session;
  /** For a script, the call that runs it. */
  readonly launch?: Launch;
  /** The nearest script around it whose call is no statement of its own. */
  readonly embedded?: Part;
  /** R prints its value. */
  readonly autoprints: boolean;
  /** For a chunk: knitr goes on after an error. */
  readonly mayFail?: boolean;
}

/** One R process. */
export interface Session extends Range {
  /** The session that starts it. */
  readonly outer?: Session;
}

export const entryOf = (session: Session): Session => (session.outer ? entryOf(session.outer) : session);

export const endOf = (session: Session): Moment => ({ index: session.end + 0.5 });

export const covers = ({ start, end }: Range, index: number): boolean => start <= index && Math.floor(index) <= end;

/** Whether every run that gets to the moment has been through the part. */
export const dominates = (part: Part, { index }: Moment): boolean => part.index < index && covers(part.branch, index);

/** The last part that may have run before the moment, on a way that does not lead through the part numbered `since`. */
export function horizonOf({ index, loops }: Moment, since = -1): number {
  let horizon = index;
  for (let loop = loops; loop && loop.range.start > since; loop = loop.outer) horizon = loop.range.end;
  return horizon;
}

/** How many of the parts, which are in order, have a lower number. */
export function countBefore(parts: readonly Part[], index: number): number {
  let [low, high] = [0, parts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((parts[middle] as Part).index < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Of parts in order, those that may run before the moment, back to one that surely does and `suffices`. */
export function preceding(
  parts: readonly Part[] | undefined,
  at: Moment,
  suffices: (part: Part) => boolean = () => false,
): Part[] {
  if (!parts) return [];
  let first = countBefore(parts, at.index) - 1;
  while (first >= 0 && !(dominates(parts[first] as Part, at) && suffices(parts[first] as Part))) first--;
  const horizon = horizonOf(at, parts[first]?.index);
  return parts.slice(Math.max(first, 0), countBefore(parts, horizon + 0.25)).filter((part) => part !== at);
}

export function* withDescendants(part: Part): Generator<Part> {
  const pending = [part];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    for (const child of next.children) pending.push(child);
  }
}

export const inOrder = (parts: Iterable<Part>): Part[] => [...new Set(parts)].sort((a, b) => a.index - b.index);

/** What one kind of dependence makes a slice keep. */
export interface Rule {
  /** Asked once for each part that is kept. */
  needsOf?(part: Part): Iterable<Part>;
  /** What depends on the slice as a whole. Asked again until nothing is added. */
  needsOfAll?(kept: ReadonlySet<Part>): Iterable<Part>;
}
