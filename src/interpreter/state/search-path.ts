/** The attached packages. After a branch, a package may be attached or not, and its place may be open. */
import { joinAll, type Shape } from '../../../lattice/index.js';
import type { LibraryFunction } from '../../models/model.js';
import type { ModelTable } from '../../models/table.js';

/** How many of the sure packages are in front of one that may be attached: at least, and at most. */
type Span = readonly [number, number];

const hull = (a: Span | undefined, b: Span): Span => (a ? [Math.min(a[0], b[0]), Math.max(a[1], b[1])] : b);

/** The names that `include.only` or `exclude` lets through. */
export interface Selection {
  readonly names: readonly string[];
  readonly includes: boolean;
}

/** The selected part of a package has a place of its own, named by the package, `+` or `-`, and the names. */
const PART = '\0';

function packageAt(place: string, name: string): string | undefined {
  const [packageName, sign, ...names] = place.split(PART);
  return sign === undefined || names.includes(name) === (sign === '+') ? packageName : undefined;
}

export class SearchPath {
  /** Every package that is or may be attached, the latest first. */
  readonly all: readonly string[];
  private readonly hasParts: boolean;
  private readonly key: string;
  private readonly successors = new Map<string, SearchPath>();
  private readonly functions = new Map<string, readonly LibraryFunction[]>();

  constructor(
    /** Attached on every path, and in this order. */
    private readonly sure: readonly string[],
    private readonly maybe: ReadonlyMap<string, Span> = new Map(),
    /** No other package is attached. */
    readonly complete = true,
  ) {
    const places = maybe.size === 0 ? sure : [...new Set([...maybe.keys(), ...sure])];
    this.hasParts = places.some((place) => place.includes(PART));
    this.all = this.hasParts ? places.filter((place) => !place.includes(PART)) : places;
    this.key = `${sure.join()} ${[...maybe].map(String).sort().join(' ')} ${complete}`;
  }

  /** The first answer that R's search may get, for each way in which the packages may stand. */
  search<T>(ask: (packageName: string) => T | undefined): T[] {
    const at = this.sure.findIndex((name) => ask(name) !== undefined);
    const inFront = [...this.maybe].filter(([, [earliest]]) => at < 0 || earliest <= at).map(([name]) => name);
    const answers = [...inFront, ...(at < 0 ? [] : this.sure.slice(at, at + 1))].map(ask);
    return [...new Set(answers.filter((answer) => answer !== undefined))];
  }

  /** The functions that the name may mean. */
  functionsNamed(name: string, models: ModelTable): readonly LibraryFunction[] {
    let rows = this.functions.get(name);
    if (!rows) {
      const first = models.attachedFunction(name, this.all);
      const ask = (place: string): LibraryFunction | undefined => {
        const other = packageAt(place, name);
        return other === undefined ? undefined : models.exported(other, name, this.all);
      };
      rows = this.hasParts || (first && this.maybe.size > 0) ? this.search(ask) : first ? [first] : [];
      this.functions.set(name, rows);
    }
    return rows;
  }

  /** The packaged dataset or constant of that name. */
  valueNamed(name: string, models: ModelTable): Shape | undefined {
    const first = models.value(name, this.all);
    return first && this.maybe.size > 0
      ? joinAll(this.search((place) => (place.includes(PART) ? undefined : models.value(name, [place]))))
      : first;
  }

  private withSureAt(at: number, name: string): SearchPath {
    const shifted = (count: number, included: boolean): number =>
      count > at || (count === at && included) ? count + 1 : count;
    const maybe = new Map<string, Span>();
    for (const [other, [earliest, latest]] of this.maybe) {
      if (other !== name) maybe.set(other, [shifted(earliest, !this.maybe.has(name)), shifted(latest, true)]);
      else if (at > 0) maybe.set(name, [0, at]);
    }
    return new SearchPath(this.sure.toSpliced(at, 0, name), maybe, this.complete);
  }

  /** A package that is already attached stays where it is. `behindAll` is for one that must mask nothing. */
  attaching(name: string, behindAll = false): SearchPath {
    if (this.sure.includes(name)) return this;
    if (behindAll) return this.withSureAt(this.sure.length, name);
    const next = this.successors.get(name) ?? this.withSureAt(this.maybe.get(name)?.[1] ?? 0, name);
    this.successors.set(name, next);
    return next;
  }

  /** Only the selected names mask others. */
  attachingPart(name: string, selection: Selection): SearchPath {
    return this.sure.includes(name) ? this : this.attaching(name, true).importing(name, selection);
  }

  /** The selected functions can be called, and the package is not attached. */
  importing(name: string, { names, includes }: Selection, behindAll = false): SearchPath {
    return this.attaching([name, includes ? '+' : '-', ...names].join(PART), behindAll);
  }

  detaching(name: string): SearchPath {
    const stays = (place: string): boolean => place.split(PART)[0] !== name;
    const sure = this.sure.filter(stays);
    const maybe = [...this.spansAmong(sure)].filter(([other]) => stays(other));
    return new SearchPath(sure, new Map(maybe), this.complete);
  }

  /** After a `library()` of a package that is not known. */
  get withUnknown(): SearchPath {
    return this.complete ? new SearchPath(this.sure, this.maybe, false) : this;
  }

  /** Where its other packages stand, if only `kept` count as sure. */
  private spansAmong(kept: readonly string[]): Map<string, Span> {
    const inFront = (count: number): number => this.sure.slice(0, count).filter((name) => kept.includes(name)).length;
    const spans = new Map<string, Span>();
    for (const [name, [earliest, latest]] of this.maybe) spans.set(name, [inFront(earliest), inFront(latest)]);
    for (const [i, name] of this.sure.entries()) {
      if (!kept.includes(name)) spans.set(name, hull(spans.get(name), [inFront(i), inFront(i)]));
    }
    return spans;
  }

  /** Chains end: the sure packages only get fewer, and spans only wider. */
  join(other: SearchPath): SearchPath {
    if (this.key === other.key) return this;
    const sure: string[] = [];
    let before = other.sure.length;
    for (const name of this.sure.toReversed()) {
      const at = other.sure.indexOf(name);
      if (at < 0 || at >= before) continue;
      sure.unshift(name);
      before = at;
    }
    const maybe = this.spansAmong(sure);
    for (const [name, span] of other.spansAmong(sure)) maybe.set(name, hull(maybe.get(name), span));
    const joined = new SearchPath(sure, maybe, this.complete && other.complete);
    return joined.key === this.key ? this : joined;
  }
}
