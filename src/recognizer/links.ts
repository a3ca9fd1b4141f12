/** Puts the steps into the program graph, which ties each to the steps whose results it reads. */
import { addTo } from '../../lattice/index.js';
import type { Expr, FunctionExpr } from '../flowr/syntax.js';
import { calleeName } from '../flowr/walk.js';
import { commandOf, type Facts, type FileAccess } from '../interpreter/facts.js';
import type { ProgramGraph } from '../program/graph/graph.js';
import { type Relay, type ValueEdge, ValueFlow } from '../program/graph/values.js';
import type { Draft, StepsAt } from './draft.js';
import type { Edge } from './pipeline.js';
import type { Places } from './places.js';
import { isDraft, type Read, type Reader, type Source } from './reads.js';

/** How a file is named on an edge. */
type PathOf = (access: FileAccess) => string | undefined;

export interface Link extends Omit<Edge, 'from' | 'to'> {
  readonly from: Draft;
  readonly to: Draft;
}

function passage({ file }: ValueEdge, source: Source, to: Draft): Edge['through'] {
  if (isDraft(source)) return file ? 'file' : undefined;
  if (!('role' in source)) return 'result';
  return source.role === 'parameter' && source.binder === to.place.function ? 'argument' : undefined;
}

export class Linker {
  readonly flow: ValueFlow<Draft>;
  private readonly returns = new Map<FunctionExpr, Expr[]>();

  constructor(
    graph: ProgramGraph,
    private readonly facts: Facts,
    places: Places,
    private readonly stepsAt: StepsAt,
    private readonly reader: Reader,
  ) {
    this.flow = new ValueFlow(graph, { isPiece: isDraft, sourcesOf: (relay) => this.sourcesOf(relay) });
    for (const node of places.nodes) {
      const owner = calleeName(node) === 'return' ? places.get(node)?.function : undefined;
      if (owner) addTo(this.returns, owner, node);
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

  /** Adds the step's edges, and gives the names that it reads. */
  add(step: Draft): string[] {
    const names = new Set<string>();
    const connected = new Map<Source, Read>();
    for (const read of this.readsOf(step)) {
      const { name, sources, assumed } = read;
      if (name !== undefined) names.add(name);
      const edge: ValueEdge = { kind: 'value', name, assumed, file: undefined };
      for (const source of sources) {
        const earlier = connected.get(source);
        if (earlier && earlier.name === name && earlier.assumed === assumed) continue;
        connected.set(source, read);
        const isHandedOn = name === undefined && isDraft(source) && source.output !== undefined;
        this.flow.connect(source, step, isHandedOn ? { ...edge, name: source.output } : edge);
      }
    }
    return [...names];
  }

  /** The steps that give a name its value: at a definition, or at a use. */
  stepsBehind(name: Expr): Draft[] {
    const defined = this.facts.definitionsAt(name);
    const sources = defined.length > 0 ? defined : this.flowingInto([name]);
    return sources.flatMap((source) => this.flow.piecesBehind(source));
  }

  feedersOf(step: Draft): Draft[] {
    return this.flow.edgesInto(step).flatMap(({ source }) => this.flow.piecesBehind(source));
  }

  links(pathOf: PathOf): Link[] {
    const links: Link[] = [];
    this.flow.forEachEdge((edge, source, to) => this.follow(edge, source, to, pathOf, links));
    return links;
  }

  linksTo(step: Draft, pathOf: PathOf): Link[] {
    const links: Link[] = [];
    for (const { edge, source } of this.flow.edgesInto(step)) this.follow(edge, source, step, pathOf, links);
    return links;
  }

  private follow(edge: ValueEdge, source: Source, to: Draft, pathOf: PathOf, links: Link[]): void {
    const through = passage(edge, source, to);
    const [binding, assumed] = [(edge.file ? pathOf(edge.file) : edge.name) ?? null, edge.assumed || undefined];
    for (const from of this.flow.piecesBehind(source)) links.push({ from, to, binding, through, assumed });
  }

  private readsOf(step: Draft): Read[] {
    const steps = this.stepsAt.get(step.node) ?? [];
    const position = steps.indexOf(step);
    if (position > 0) return [{ sources: steps.slice(position - 1, position) }];
    const { mask } = step.place;
    const own = this.reader.readsOf(step.node, true);
    return mask ? [...this.reader.readsOf(mask), ...own] : own;
  }

  private flowingInto(nodes: Iterable<Expr>): Source[] {
    const sources = new Set<Source>();
    for (const node of nodes) {
      for (const read of this.reader.readsOf(node)) for (const source of read.sources) sources.add(source);
    }
    return [...sources];
  }

  private sourcesOf(relay: Relay): Source[] {
    if (!('role' in relay)) return this.flowingInto([relay.body, ...(this.returns.get(relay) ?? [])]);
    const { binder } = relay;
    if (binder.kind === 'assign' || commandOf(relay)) return this.flowingInto([binder]);
    const owner = binder.kind === 'call' ? this.ownerOf(binder) : undefined;
    return owner ? [owner] : this.flowingInto(relay.sources);
  }
}
