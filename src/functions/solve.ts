/** Summarises every function, callees first, and recursive ones to a fixpoint. */
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import { childrenOf, walk } from '../flowr/walk.js';
import { stronglyConnected } from '../program/graph/components.js';
import type { ModelTable } from '../models/table.js';
import { Bindings } from './bindings.js';
import { BodyPass } from './evaluate.js';
import type { Program } from './frame.js';
import { Summary, summaryOfRow, unknownFunction } from './summary.js';
import { isSource, Targets, type Known, type Target } from './targets.js';

export class Solver implements Program {
  readonly bindings: Bindings;
  readonly targets: Targets;
  private readonly summaries = new Map<Target, Summary>();
  /** The functions whose summary was worked out from this one's. */
  private readonly users = new Map<FunctionExpr, Set<FunctionExpr>>();
  private current: FunctionExpr | undefined;

  constructor(
    private readonly facts: Known,
    models: ModelTable,
    readonly maxSteps: number,
  ) {
    this.bindings = new Bindings(facts.scripts);
    this.targets = new Targets(this.bindings, facts, models);
    const pending = new Set(stronglyConnected(this.bindings.functions, (fn) => this.mentionedIn(fn)).flat());
    // A set is iterated in the order of insertion, so a function that is added again goes to the end.
    for (const fn of pending) {
      pending.delete(fn);
      if (this.improve(fn)) for (const user of this.users.get(fn) ?? []) pending.add(user);
    }
  }

  summaryOf(target: Target): Summary {
    if (isSource(target) && this.current) {
      this.users.set(target, (this.users.get(target) ?? new Set<FunctionExpr>()).add(this.current));
    }
    return this.summaries.get(target) ?? this.start(target);
  }

  isFormula(node: Expr): boolean {
    return this.facts.shapeIfReached(node)?.kind === 'formula';
  }

  private start(target: Target): Summary {
    const summary = isSource(target)
      ? new Summary(target.parameters.map(({ name }) => name.name))
      : target === 'unknown'
        ? unknownFunction()
        : summaryOfRow(target);
    this.summaries.set(target, summary);
    return summary;
  }

  /** Whether the summary has changed. */
  private improve(fn: FunctionExpr): boolean {
    const summary = this.summaryOf(fn);
    const before = summary.fingerprint();
    this.current = fn;
    new BodyPass(this, fn, summary).run();
    this.current = undefined;
    return summary.fingerprint() !== before;
  }

  /** The functions that this one calls, hands on or makes. They only decide the order of the work. */
  private mentionedIn(fn: FunctionExpr): FunctionExpr[] {
    const found = new Set<FunctionExpr>();
    walk(childrenOf(fn), (node) => {
      if (node.kind === 'function') found.add(node);
      if (node.kind === 'name' && node.parent?.kind === 'call') {
        for (const target of this.targets.of(node).filter(isSource)) found.add(target);
      }
      return node.kind !== 'function';
    });
    return [...found];
  }
}
