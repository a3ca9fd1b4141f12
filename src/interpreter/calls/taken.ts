/** What a model has taken in, found by its code. A formula may have thousands of pieces. */
import { addTo, type Shape } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isWithin, walk } from '../../flowr/walk.js';
import { sizeOf } from '../state/syntax-facts.js';
import type { Trace } from '../trace.js';

/** A piece of code that the model has evaluated, or what else it took in while it watched some. */
export interface Taken {
  readonly expr?: Expr;
  readonly shape?: Shape;
  readonly trace: Trace;
  /** It was evaluated only after the model had answered, so it gives the result no values. */
  readonly isLate?: boolean;
  isListed: boolean;
}

const FEW = 16;

export class TakenPieces {
  readonly all: Taken[] = [];
  private byCode?: Map<Expr, Taken[]>;

  add(taken: Taken): void {
    this.all.push(taken);
    if (taken.expr) addTo((this.byCode ??= new Map<Expr, Taken[]>()), taken.expr, taken);
  }

  keepFirst(count: number): void {
    for (const { expr } of this.all.splice(count)) if (expr) this.byCode?.get(expr)?.pop();
  }

  at(expr: Expr | undefined): readonly Taken[] {
    return (expr && this.byCode?.get(expr)) ?? [];
  }

  within(outer: Expr | undefined): Taken[] {
    if (!outer || !this.byCode) return [];
    if (this.all.length <= FEW || this.all.length < sizeOf(outer))
      return this.all.filter(({ expr }) => expr && isWithin(expr, outer));
    const found: Taken[] = [];
    walk(outer, (node) => void found.push(...this.at(node)));
    return found;
  }

  around(inner: Expr): Taken[] {
    const found: Taken[] = [];
    for (let node: Expr | undefined = inner; node; node = node.parent) found.push(...this.at(node));
    return found;
  }
}
