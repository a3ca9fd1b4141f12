/** Whether two vertices unfold to the same tree. Every answer is kept, so that results share the work. */
import { EMPTY, type Vertex } from './vertex.js';

interface Pair {
  readonly old: Vertex;
  readonly current: Vertex;
  differs: boolean;
  /** The pairs that are equal only if this one is, while that is open. */
  waiting: Pair[] | undefined;
}

export class Comparison {
  private readonly pairs = new Map<Vertex, Map<Vertex, Pair>>();
  /** Those that have their like in the other version, and so hold no cause. */
  readonly matched = new Set<Vertex>([EMPTY]);

  /** Those whose own forms have differed from their counterparts'. */
  readonly mismatched = new Set<Vertex>();

  /** A pair is equal unless it leads to one whose own forms differ, which settles cycles too. */
  areEqual(old: Vertex, current: Vertex): boolean {
    const open: Pair[] = [];
    const pairOf = (a: Vertex, b: Vertex): Pair => {
      const known = this.pairs.get(a) ?? new Map<Vertex, Pair>();
      let pair = known.get(b);
      if (!pair) {
        this.pairs.set(a, known.set(b, (pair = { old: a, current: b, differs: false, waiting: [] })));
        open.push(pair);
      }
      return pair;
    };
    const root = pairOf(old, current);
    const failed = new Set<Pair>();
    for (const pair of open) {
      const [a, b] = [pair.old.form, pair.current.form];
      if (a.label === b.label && a.isConstant && b.isConstant) continue;
      if (a.label !== b.label || a.children.length !== b.children.length) {
        failed.add(pair);
        this.mismatched.add(pair.old).add(pair.current);
        continue;
      }
      for (const [at, child] of a.children.entries()) {
        const inner = pairOf(child, b.children[at] ?? EMPTY);
        if (inner.differs) failed.add(pair);
        inner.waiting?.push(pair);
      }
    }
    for (const pair of failed) {
      pair.differs = true;
      for (const outer of pair.waiting ?? []) failed.add(outer);
    }
    for (const pair of open) {
      pair.waiting = undefined;
      if (!pair.differs) this.matched.add(pair.old).add(pair.current);
    }
    return !root.differs;
  }
}
