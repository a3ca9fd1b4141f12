/** A call to one of R's control-flow or reflection functions, with its arguments matched. */
import type { CallExpr, Expr } from '../flowr/syntax.js';
import { isDots } from '../flowr/walk.js';
import type { LibraryFunction } from '../models/model.js';
import { matchArguments, type Matching } from '../models/signature.js';
import { applyTargets } from './calls.js';
import { OTHER, type Value } from './flow.js';
import type { Frame } from './frame.js';
import { ArgProp } from './properties.js';
import type { Passed } from './receivers.js';
import { isRow } from './targets.js';

/** Gives the call's value, or `undefined` if it never completes. */
export type Rule = (call: SpecialCall) => Value | undefined;

export class SpecialCall {
  private readonly matching: Matching<Passed>;

  constructor(
    readonly frame: Frame,
    readonly node: CallExpr,
    readonly row: LibraryFunction,
  ) {
    this.matching = matchArguments<Passed>(row.signature.names, node.args);
  }

  /** The argument of the first of these formals that has one. */
  arg(...formals: string[]): Expr | undefined {
    return formals.map((formal) => this.matching.named.get(formal)?.value).find(Boolean);
  }

  /** The argument of the row's first formal. */
  get first(): Expr | undefined {
    const [name = '...'] = this.row.signature.names;
    return name === '...' ? this.dots[0]?.value : this.arg(name);
  }

  get dots(): readonly Passed[] {
    return this.matching.dots;
  }

  /** Whether the caller's dots are among the arguments, so that none can be matched for certain. */
  get splicesDots(): boolean {
    return this.node.args.some(isDots);
  }

  /** Does what the row's signature and effects say. */
  asDeclared(): Value | undefined {
    return applyTargets(this.frame, this.node, this.node.args, [this.row]);
  }

  /** Takes on the row's effects alone. */
  inheritEffects(): void {
    for (const effect of this.row.model.effects ?? [])
      if (effect !== 'invisible') this.frame.summary.traits.add(effect);
  }

  evaluate(code: Expr | undefined): Value | undefined {
    return code ? this.frame.evaluate(code) : this.frame.ifReached(OTHER);
  }

  /** Evaluates code for its contents. */
  consume(code: Expr | undefined): Value | undefined {
    const value = this.evaluate(code);
    if (value) this.frame.giveRole(value, ArgProp.Value, 0);
    return value && { ...OTHER, inputs: value.inputs };
  }

  /** The other arguments may be evaluated. */
  mayEvaluateAllBut(...taken: (Expr | undefined)[]): void {
    for (const { value } of this.node.args) {
      if (value && !taken.includes(value)) this.frame.maybe(() => this.frame.evaluate(value));
    }
  }

  /** The `intrinsic` tag of the function that an expression calls. */
  intrinsicOf(code: Expr | undefined): string | undefined {
    const [target, ...others] = code?.kind === 'call' ? this.frame.program.targets.of(code.callee) : [];
    return target && isRow(target) && others.length === 0 ? target.model.intrinsic : undefined;
  }
}
