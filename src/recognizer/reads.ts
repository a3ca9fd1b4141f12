/** What an expression reads: other steps directly, names, and the results of the source's functions. */
import { groupBy, isKind, withoutNull } from '../../lattice/index.js';
import type { Expr, FunctionExpr, Name } from '../flowr/syntax.js';
import { isCallTo, rootOfTarget, walk } from '../flowr/walk.js';
import type { Definition, Facts } from '../interpreter/facts.js';
import { hasRole, passedTo } from './callees.js';
import type { Draft } from './draft.js';
import { lastWhere, type NameIndex } from './names.js';
import type { Place } from './places.js';

/** Where a value comes from. A function stands for its result. */
export type Source = Draft | Definition | FunctionExpr;

export interface Read {
  /** Absent for a value that is handed on directly. */
  readonly name?: string;
  readonly sources: readonly Source[];
  readonly assumed?: boolean;
}

export const isDraft = (source: Source): source is Draft => 'place' in source;

/** In `y ~ x` and `filter(d, x > 1)`, `x` is a column even if a dataset of that name is in reach. */
const mayBeVariable = ({ shape }: Definition): boolean => !isKind(withoutNull(shape), 'dataset', 'model');

export class Reader {
  /** By script, the loads that bind names which are not known. */
  private readonly blindLoads: ReadonlyMap<unknown, Draft[]>;

  constructor(
    private readonly facts: Facts,
    private readonly places: ReadonlyMap<Expr, Place>,
    private readonly stepsAt: ReadonlyMap<Expr, readonly Draft[]>,
    private readonly names: NameIndex,
  ) {
    const isBlind = ({ kind, node }: Draft): boolean =>
      kind === 'data-load' &&
      facts.definitionsAt(node).length === 0 &&
      [...(facts.calleesOf(node)?.rows ?? [])].some((row) => row.model.effects?.includes('scope'));
    this.blindLoads = groupBy([...stepsAt.values()].flat().filter(isBlind), (step) => step.node.script);
  }

  /** What flows into the value of `root`. With `inside`, what the steps of `root` itself read. */
  readsOf(root: Expr, inside = false): Read[] {
    const reads: Read[] = [];
    const skipped = new Set<Expr>();
    const hasColumns = this.hasDataArgument(root);
    walk(root, (node) => {
      if (skipped.has(node) || node.kind === 'function') return false;
      const step = inside && node === root ? undefined : this.stepsAt.get(node)?.at(-1);
      if (step) reads.push({ sources: [step] });
      else if (node.kind === 'name') reads.push(...this.readName(node, hasColumns));
      else if (node.kind === 'assign' && node.target.kind !== 'call') skipped.add(node.target);
      else if (node.kind === 'block' && !this.places.get(node)?.masked) {
        for (const statement of node.body.slice(0, -1)) skipped.add(statement);
      } else if (node.kind === 'call') {
        if (node.callee.kind === 'name') skipped.add(node.callee);
        const functions = [...(this.facts.calleesOf(node)?.functions ?? [])];
        if (functions.length > 0) reads.push({ sources: functions });
        const origins = this.facts.originsOf(node);
        for (const origin of origins.length > 0 && this.hasDataArgument(node)
          ? origins.filter(mayBeVariable)
          : origins) {
          reads.push({ name: origin.name || undefined, sources: [origin] });
        }
      }
      return !step;
    });
    return reads;
  }

  private hasDataArgument(node: Expr): boolean {
    return node.kind !== 'call' || passedTo(this.facts, node).some(({ formal }) => hasRole(formal, 'data'));
  }

  private readName(use: Name, hasColumns: boolean): Read[] {
    const { facts } = this;
    const shape = facts.shapeIfReached(use);
    if (shape && isKind(shape, 'function')) return [];
    const name = use.name === '.' || use.name === '...' ? undefined : use.name;
    const isMasked = this.places.get(use)?.masked ?? false;
    const isOperand = isMasked && use.parent?.kind === 'call' && use.parent.form === 'operator';
    const origins = facts.originsOf(use).filter((origin) => !isOperand || mayBeVariable(origin));
    if (origins.length > 0) return [{ name, sources: origins }];

    // A bare name among columns is most likely one of them; the object of `$` is not.
    const isObject = isCallTo(use.parent, '$', '[[', '[') && rootOfTarget(use.parent) === use;
    if (isMasked && !isObject && (hasColumns || shape)) return [];
    const above = shape ? undefined : this.names.lastAbove(use);
    if (above) return [{ name, sources: [above] }];
    if (facts.isFree(use) || (!shape && isObject)) return [{ name, sources: this.guessSources(use), assumed: true }];
    return shape?.kind === 'dataset' ? [{ name, sources: [] }] : [];
  }

  private guessSources(use: Name): Source[] {
    const load = lastWhere(this.blindLoads.get(use.script) ?? [], (step) => step.node.end <= use.start);
    return [this.names.inherited(use), load].filter((source) => source !== undefined);
  }
}
