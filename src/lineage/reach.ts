/**
 * The marks that can be reached from parts of traces. Results share most of their past, so each part is walked once and
 * keeps its set; the parts on a cycle share one (Tarjan's components, without recursion).
 */
import type { Trace } from '../interpreter/trace.js';
import { watchHeap } from '../project/memory.js';
import type { Need } from './needs.js';
import type { Part } from './part.js';

/** Most parts only hand on what is behind them, and so hold the very same set. */
class MarkSet {
  private unions?: Map<MarkSet, MarkSet>;

  /** In rising order. */
  constructor(readonly ids: readonly number[]) {}

  with(other: MarkSet): MarkSet {
    if (other === this || other.ids.length === 0) return this;
    if (other.ids.length > this.ids.length) return other.with(this);
    const union = this.unions?.get(other) ?? this.merged(other.ids);
    (this.unions ??= new Map()).set(other, union);
    return union;
  }

  private merged(others: readonly number[]): MarkSet {
    const { ids } = this;
    const all: number[] = [];
    let at = 0;
    for (const id of others) {
      while ((ids[at] ?? Infinity) < id) all.push(ids[at++] as number);
      if (ids[at] !== id) all.push(id);
    }
    return all.length === at ? this : new MarkSet(all.concat(ids.slice(at)));
  }
}

const NONE = new MarkSet([]);

const MAX_PAIRWISE = 8;

/** One after another, the columns of a table would leave a set of each length behind. */
function united(sets: readonly MarkSet[]): MarkSet {
  const distinct = sets.length > MAX_PAIRWISE ? [...new Set(sets)] : sets;
  if (distinct.length <= MAX_PAIRWISE) return distinct.reduce((all, set) => all.with(set), NONE);
  const half = distinct.length >> 1;
  return united(distinct.slice(0, half)).with(united(distinct.slice(half)));
}

/** A part whose component is not finished. */
interface Visit {
  readonly trace: Trace;
  readonly known: Map<Trace, Visit | MarkSet>;
  readonly edges: Need[];
  readonly index: number;
  lowest: number;
  /** Its own marks, and those of the edges so far. */
  readonly found: MarkSet[];
}

/** These are cheap to pass again, so that one with a single edge is not kept. A cycle of such ends at the bound. */
const PASSED: ReadonlySet<Trace['kind']> = new Set(['alternatives', 'columns', 'member', 'size', 'looped']);
const MAX_PASSED = 8;

export class Reach<Mark> {
  private readonly known = new Map<Part, Map<Trace, Visit | MarkSet>>();
  private readonly marks: Mark[] = [];
  private readonly sets = new Map<unknown, MarkSet>();

  /** `marksAt` gives each mark with a key, which is equal for marks that are. */
  constructor(
    private readonly edgesOf: (trace: Trace, part: Part) => Need[],
    private readonly marksAt: (
      trace: Trace,
      part: Part,
    ) => readonly (readonly [key: unknown, mark: Mark])[] | undefined,
  ) {}

  from(starts: readonly Need[]): Mark[] {
    const { ids } = united(starts.map((start) => this.solve(start)));
    return ids.map((id) => this.marks[id] as Mark);
  }

  private setOf([key, mark]: readonly [unknown, Mark]): MarkSet {
    const set = this.sets.get(key) ?? new MarkSet([this.marks.push(mark) - 1]);
    this.sets.set(key, set);
    return set;
  }

  /** What is known of the part, or a new visit with that index. */
  private enter(need: Need, index: number): Visit | MarkSet {
    for (let [{ trace, part }, passed] = [need, 0]; ; passed++) {
      let known = this.known.get(part);
      if (!known) this.known.set(part, (known = new Map<Trace, Visit | MarkSet>()));
      const state = known.get(trace);
      if (state) return state;
      const [edges, own] = [this.edgesOf(trace, part), this.marksAt(trace, part)];
      const [only] = edges;
      if (!own && !only) return NONE;
      if (!own && only && edges.length === 1 && PASSED.has(trace.kind) && passed < MAX_PASSED) {
        ({ trace, part } = only);
        continue;
      }
      watchHeap(1, 'reader');
      const found = own?.map((mark) => this.setOf(mark)) ?? [];
      const visit = { trace, known, edges, index, lowest: index, found };
      known.set(trace, visit);
      return visit;
    }
  }

  private solve(start: Need): MarkSet {
    const first = this.enter(start, 0);
    if (first instanceof MarkSet) return first;
    const [path, unfinished] = [[first], [first]];
    let marks = NONE;
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const edge = visit.edges.pop();
      if (edge) {
        const next = this.enter(edge, unfinished.length);
        if (next instanceof MarkSet) visit.found.push(next);
        else if (next.index < unfinished.length) visit.lowest = Math.min(visit.lowest, next.index);
        else for (const stack of [path, unfinished]) stack.push(next);
        continue;
      }
      path.pop();
      marks = united(visit.found);
      if (visit.lowest === visit.index)
        for (const { trace, known } of unfinished.splice(visit.index)) known.set(trace, marks);
      const outer = path.at(-1);
      if (!outer) break;
      outer.found.push(marks);
      outer.lowest = Math.min(outer.lowest, visit.lowest);
    }
    return marks;
  }
}
