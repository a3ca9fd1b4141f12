/** Bounds the work by counting it, never by the clock, so that results are the same on every machine. */
import {
  BUDGET,
  type BudgetLimits,
  MAX_UNROLLED,
  type Shape,
  weightOfShape,
  WIDE,
  WidthMeter,
} from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { watchHeap } from '../../project/memory.js';

/** What a node costs beyond its one unit, for copying and joining its value. */
export function handlingCost(shape: Shape): number {
  const size = shape.kind === 'vector' ? (shape.values?.length ?? 0) : weightOfShape(shape);
  return Math.floor(size / BUDGET.fieldsPerUnit);
}

/** What one statement, loop or call may spend. What has an allowance of its own inside it is not charged to it. */
interface Allowance {
  /** The part that its size earns. */
  readonly earned: number;
  limit: number;
  used: number;
}

export class Budget {
  /** All work of the run. */
  total = 0;
  /** The work that replayed summaries have stood for. */
  saved = 0;
  /** About how many times the enclosing loops run the current code. */
  repeats = 1;
  /** How many fixpoints are being solved around the current code. */
  depth = 0;
  private reserve: number;
  /** Pays for looks at wide tables and lists. */
  readonly widths = new WidthMeter(WIDE.perRun);
  private allowance: Allowance = { earned: Infinity, limit: Infinity, used: 0 };
  private readonly grants = new Map<unknown, number>();

  constructor(readonly limits: BudgetLimits) {
    this.reserve = limits.reserve;
  }

  spend(work: number): void {
    watchHeap(work);
    this.total += work;
    this.allowance.used += work;
  }

  /** For work that is about to be done again only to trace it. */
  credit(work: number): void {
    this.allowance.used -= work;
  }

  /** The work charged to the innermost allowance. */
  get used(): number {
    return this.allowance.used;
  }

  get isRepeating(): boolean {
    return this.depth > 0 || this.repeats > 1;
  }

  /** Precision that costs extra passes is no longer bought. */
  get tight(): boolean {
    return this.allowance.used > this.allowance.limit * this.limits.comfortable;
  }

  /** Calls are no longer followed, and loops give up on what changes. */
  get spent(): boolean {
    return this.allowance.used > this.allowance.limit;
  }

  /** Nothing more is evaluated. */
  get exhausted(): boolean {
    return this.allowance.used > this.allowance.limit * this.limits.exhausted;
  }

  /** For code of this size that the run has not seen before. */
  refill(size: number): void {
    this.reserve = Math.min(this.limits.reserve, Math.max(this.reserve, 0) + size * this.limits.refillPerNode);
  }

  /** For a statement that runs for the first time. */
  topUp(): void {
    this.reserve = Math.max(this.reserve, this.limits.minimumReserve);
  }

  /** Whether the code that `key` stands for gets an allowance of its own this time. */
  grant(key: unknown, times: number): boolean {
    const earlier = this.grants.get(key) ?? 0;
    this.grants.set(key, earlier + 1);
    return earlier < times;
  }

  private limitFor(earned: number): number {
    return earned + Math.max(this.reserve, 0) * this.limits.share;
  }

  withAllowance<T>(size: number, body: () => T): T {
    const outer = this.allowance;
    const earned = size * this.limits.perNode;
    const own = (this.allowance = { earned, limit: this.limitFor(earned), used: 0 });
    try {
      return body();
    } finally {
      this.reserve -= Math.max(own.used - earned, 0);
      // Else each level of a deep nest of calls could take the same share of the reserve.
      outer.limit = Math.min(outer.limit, outer.used + this.limitFor(outer.earned));
      this.allowance = outer;
    }
  }

  /** For a loop or call. When it first runs outside any repetition it has an allowance of its own, and so runs out for itself alone. */
  contain<T>(node: Expr, size: number, body: () => T): T {
    return !this.isRepeating && this.grant(node, 1) ? this.withAllowance(size, body) : body();
  }

  canUnroll(turns: number): boolean {
    return !this.tight && turns <= MAX_UNROLLED.turns && turns * this.repeats <= MAX_UNROLLED.inNest;
  }

  repeating<T>(times: number, body: () => T): T {
    const outer = this.repeats;
    this.repeats *= Math.max(times, 1);
    try {
      return body();
    } finally {
      this.repeats = outer;
    }
  }

  solving<T>(body: () => T): T {
    this.depth++;
    try {
      return body();
    } finally {
      this.depth--;
    }
  }
}
