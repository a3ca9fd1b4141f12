/** What an expression reads: other steps directly, names, and the results of the source's functions. */
import { groupBy, isKind, withoutNull } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Name } from '../flowr/syntax.js';
import { childrenOf, isCallTo, rootOfTarget } from '../flowr/walk.js';
import { type Definition, type Facts, rowsAt } from '../interpreter/facts.js';
import { hasRole, passedTo, rowOf, traitsOf } from './callees.js';
import type { Draft, StepsAt } from './draft.js';
import { lastWhere, type NameIndex } from './names.js';
import type { Places } from './places.js';

/** Where a value comes from. A function stands for its result. */
export type Source = Draft | Definition | FunctionExpr;

export interface Read {
  /** Absent for a value that is handed on directly. */
  readonly name?: string;
  readonly sources: readonly Source[];
  readonly assumed?: boolean;
}

export const isDraft = (source: object): source is Draft => 'place' in source;

/** In `y ~ x` and `filter(d, x > 1)`, `x` is a column even if a dataset of that name is in reach. */
const mayBeVariable = ({ shape }: Definition): boolean => !isKind(withoutNull(shape), 'dataset', 'model');

export class Reader {
  /** By script, the loads that bind names which are not known. */
  private readonly blindLoads: ReadonlyMap<unknown, Draft[]>;

  constructor(
    private readonly facts: Facts,
    private readonly places: Places,
    private readonly stepsAt: StepsAt,
    private readonly names: NameIndex,
    steps: readonly Draft[],
  ) {
    const isBlind = ({ kind, node }: Draft): boolean =>
      kind === 'data-load' &&
      facts.definitionsAt(node).length === 0 &&
      rowsAt(facts, node).some((row) => row.model.effects?.includes('scope'));
    this.blindLoads = groupBy(steps.filter(isBlind), (step) => step.node.script);
  }

  /** What flows into the value of `root`. With `inside`, what the steps of `root` itself read. */
  readsOf(root: Expr, inside = false): Read[] {
    const { facts } = this;
    const reads: Read[] = [];
    const pending = [root];
    let hasColumns: boolean | undefined;
    const amongColumns = (): boolean => (hasColumns ??= this.hasDataArgument(root));
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node.kind === 'function') continue;
      const step = inside && node === root ? undefined : this.stepsAt.get(node)?.at(-1);
      if (step) reads.push({ sources: [step] });
      else if (node.kind === 'name') {
        const read = this.readName(node, amongColumns);
        if (read) reads.push(read);
      } else if (node.kind === 'call') {
        const functions = facts.calleesOf(node)?.functions;
        if (functions?.size) reads.push({ sources: [...functions] });
        const origins = facts.originsOf(node);
        for (const origin of origins.length > 0 && this.hasDataArgument(node)
          ? origins.filter(mayBeVariable)
          : origins) {
          reads.push({ name: origin.name || undefined, sources: [origin] });
        }
        for (let i = node.args.length - 1; i >= 0; i--) {
          const value = node.args[i]?.value;
          if (value && value.kind !== 'literal') pending.push(value);
        }
        if (node.callee.kind !== 'name') pending.push(node.callee);
      } else for (const part of this.partsOf(node).toReversed()) pending.push(part);
    }
    return reads;
  }

  private partsOf(node: Expr): readonly Expr[] {
    if (node.kind === 'assign' && node.target.kind !== 'call') return [node.value];
    return node.kind === 'block' && !this.places.get(node)?.masked ? node.body.slice(-1) : childrenOf(node);
  }

  private hasDataArgument(node: Expr): boolean {
    if (node.kind !== 'call') return true;
    const row = rowOf(this.facts, node);
    if (!row || !traitsOf(row).takesData) return false;
    return passedTo(this.facts, node).some(({ formal }) => hasRole(formal, 'data'));
  }

  private readName(use: Name, amongColumns: () => boolean): Read | undefined {
    const { facts } = this;
    const shape = facts.shapeIfReached(use);
    if (shape && isKind(shape, 'function')) return undefined;
    const name = use.name === '.' || use.name === '...' ? undefined : use.name;
    const isMasked = this.places.get(use)?.masked ?? false;
    const isOperand = isMasked && use.parent?.kind === 'call' && use.parent.form === 'operator';
    const origins = isOperand ? facts.originsOf(use).filter(mayBeVariable) : facts.originsOf(use);
    if (origins.length > 0) return { name, sources: origins };

    // A bare name among columns is most likely one of them; the object of `$` is not.
    const isObject = isCallTo(use.parent, '$', '[[', '[') && rootOfTarget(use.parent) === use;
    if (isMasked && !isObject && (shape || amongColumns())) return undefined;
    const above = shape ? undefined : this.names.lastAbove(use);
    if (above) return { name, sources: [above] };
    if (facts.isFree(use) || (!shape && isObject)) return { name, sources: this.guessSources(use), assumed: true };
    return shape?.kind === 'dataset' || facts.globals.has(use.name) ? { name, sources: [] } : undefined;
  }

  private guessSources(use: Name): Source[] {
    const load = lastWhere(this.blindLoads.get(use.script) ?? [], (step) => step.node.end <= use.start);
    return [this.names.inherited(use), load].filter((source) => source !== undefined);
  }
}
