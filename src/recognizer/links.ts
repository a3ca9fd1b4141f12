/** Ties each step to the steps whose results it reads, through names, calls and files. */
import { addTo } from '../../lattice/index.js';
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import { isCallTo } from '../flowr/walk.js';
import { stronglyConnected } from '../graphs/components.js';
import type { Definition, Facts } from '../interpreter/facts.js';
import type { Draft } from './draft.js';
import type { NameIndex } from './names.js';
import type { Edge } from './pipeline.js';
import type { Place } from './places.js';
import { isDraft, type Read, Reader, type Source } from './reads.js';

export interface Link extends Omit<Edge, 'from' | 'to'> {
  readonly from: Draft;
  readonly to: Draft;
}

export class Linker {
  private readonly reader: Reader;
  private readonly returns = new Map<FunctionExpr, Expr[]>();
  /** The steps behind a parameter, a function's result, or any other source that is no step itself. */
  private readonly resolved = new Map<Source, readonly Draft[]>();

  constructor(
    private readonly facts: Facts,
    places: ReadonlyMap<Expr, Place>,
    private readonly stepsAt: ReadonlyMap<Expr, readonly Draft[]>,
    names: NameIndex,
  ) {
    this.reader = new Reader(facts, places, stepsAt, names);
    for (const [node, place] of places) {
      if (place.function && isCallTo(node, 'return')) addTo(this.returns, place.function, node);
    }
  }

  /** The last step of the innermost expression around the node that has any. */
  ownerOf(node: Expr): Draft | undefined {
    for (let outer: Expr | undefined = node; outer; outer = outer.parent) {
      const step = this.stepsAt.get(outer)?.at(-1);
      if (step) return step;
    }
    return undefined;
  }

  readsOf(step: Draft): Read[] {
    const steps = this.stepsAt.get(step.node) ?? [];
    const previous = steps[steps.indexOf(step) - 1];
    if (previous) return [{ sources: [previous] }];
    const { mask } = step.place;
    return [...(mask ? this.reader.readsOf(mask) : []), ...this.reader.readsOf(step.node, true)];
  }

  /** The steps that give a name its value: at a definition, or at a use. */
  stepsBehind(name: Expr): Draft[] {
    const defined = this.facts.definitionsAt(name);
    const sources = defined.length > 0 ? defined : this.reader.readsOf(name).flatMap((read) => read.sources);
    return sources.flatMap((source) => this.resolve(source));
  }

  linksTo(to: Draft, reads: readonly Read[]): Link[] {
    return reads.flatMap(({ name, sources, assumed }) =>
      sources.flatMap((source) => {
        const through = this.passage(source, to);
        const binding = (from: Draft): string | null => name ?? (isDraft(source) ? from.output : undefined) ?? null;
        return this.resolve(source).map((from) => ({
          from,
          to,
          binding: binding(from),
          through,
          assumed: assumed || undefined,
        }));
      }),
    );
  }

  private passage(source: Source, to: Draft): Edge['through'] {
    if (isDraft(source)) return undefined;
    if (!('role' in source)) return 'result';
    return source.role === 'parameter' && source.binder === to.place.function ? 'argument' : undefined;
  }

  private sourcesBehind(source: Definition | FunctionExpr): Source[] {
    const flowingInto = (nodes: Iterable<Expr>): Source[] =>
      [...nodes].flatMap((node) => this.reader.readsOf(node).flatMap((read) => read.sources));
    if (!('role' in source)) return flowingInto([source.body, ...(this.returns.get(source) ?? [])]);
    const { binder } = source;
    if (binder.kind === 'assign') return flowingInto([binder]);
    const owner = binder.kind === 'call' ? this.ownerOf(binder) : undefined;
    return owner ? [owner] : flowingInto(source.sources);
  }

  private resolve(source: Source): readonly Draft[] {
    if (isDraft(source)) return [source];
    const known = this.resolved.get(source);
    if (known) return known;
    const behind = new Map<Source, Source[]>();
    const isOpen = (other: Source): other is Definition | FunctionExpr => !isDraft(other) && !this.resolved.has(other);
    const components = stronglyConnected([source], (relay) => {
      const sources = this.sourcesBehind(relay);
      behind.set(relay, sources);
      return sources.filter(isOpen);
    });
    for (const component of components) {
      const sources = component.flatMap((relay) => behind.get(relay) ?? []);
      const steps = [...new Set(sources.flatMap((other) => (isOpen(other) ? [] : this.resolve(other))))];
      for (const relay of component) this.resolved.set(relay, steps);
    }
    return this.resolved.get(source) ?? [];
  }
}

/** A step that never ran takes the moment of the one written before it. */
function moments(facts: Facts, steps: readonly Draft[]): Map<Draft, number> {
  let moment = -1;
  const timed = steps.map((step) => ({ step, moment: (moment = facts.orderOf(step.node) ?? moment) }));
  return new Map(timed.sort((a, b) => a.moment - b.moment).map(({ step }, rank) => [step, rank]));
}

/** Sets apart the links that run against the order of execution, within a loop or on a cycle. The others have no cycle. */
export function splitLoopLinks(facts: Facts, steps: readonly Draft[], links: readonly Link[]): [Link[], Link[]] {
  const successors = new Map<Draft, Draft[]>();
  for (const { from, to } of links) addTo(successors, from, to);
  const components = stronglyConnected(steps, (step) => successors.get(step) ?? []);
  const componentOf = new Map(components.flatMap((component) => component.map((step) => [step, component] as const)));
  const rank = moments(facts, steps);
  const [forward, backward]: [Link[], Link[]] = [[], []];
  for (const link of links) {
    const { from, to } = link;
    const inOneLoop = from.place.loop !== undefined && from.place.loop === to.place.loop;
    const repeats = inOneLoop || componentOf.get(from) === componentOf.get(to);
    (repeats && (rank.get(from) ?? 0) >= (rank.get(to) ?? 0) ? backward : forward).push(link);
  }
  return [forward, backward];
}
