/** The part of the graph along which values flow between the pieces that a reader has cut, such as a pipeline's steps. */
import type { FunctionExpr } from '../../flowr/syntax.js';
import type { Definition } from '../../interpreter/facts.js';
import { stronglyConnected } from './components.js';
import type { EdgeOf, ProgramGraph, Vertex, VertexKey } from './graph.js';

/** What hands a value on without being a piece. A function stands for its result. */
export type Relay = Definition | FunctionExpr;
export type ValueEdge = EdgeOf<'value'>;

export interface Cut<Piece extends object> {
  isPiece(source: object): source is Piece;
  sourcesOf(relay: Relay): readonly (Piece | Relay)[];
}

const PLAIN: ValueEdge = { kind: 'value' };

export class ValueFlow<Piece extends object> {
  /** The pieces behind each relay that some piece has asked for. */
  private readonly resolved = new Map<object, readonly Piece[]>();
  private readonly expanded = new Set<Relay>();

  constructor(
    private readonly graph: ProgramGraph,
    private readonly cut: Cut<Piece>,
  ) {}

  connect(source: Piece | Relay, to: Piece, edge: ValueEdge): void {
    this.graph.connect(this.keyOf(source), this.graph.vertex('piece', to), edge);
  }

  /** Every edge that ends in a piece, in the order in which they were added. */
  forEachEdge(visit: (edge: ValueEdge, source: Piece | Relay, to: Piece) => void): void {
    this.graph.forEachEdge('value', (edge, from, to) => {
      if (to.kind === 'piece' && this.cut.isPiece(to.subject)) visit(edge, from.subject as Piece | Relay, to.subject);
    });
  }

  edgesInto(piece: Piece): { edge: ValueEdge; source: Piece | Relay }[] {
    const edges = this.graph.into(this.keyOf(piece), 'value');
    return edges.map(({ edge, vertex }) => ({ edge, source: vertex.subject as Piece | Relay }));
  }

  /** The nearest pieces from which the source has its value. */
  piecesBehind(source: Piece | Relay): readonly Piece[] {
    if (this.cut.isPiece(source)) return [source];
    const known = this.resolved.get(source);
    if (known) return known;
    const isOpen = (other: Piece | Relay): other is Relay => !this.cut.isPiece(other) && !this.resolved.has(other);
    const behind = new Map([[source, this.sourcesOf(source)]]);
    const openBehind = (relay: Relay): Relay[] => {
      const sources = behind.get(relay) ?? this.sourcesOf(relay);
      behind.set(relay, sources);
      return sources.filter(isOpen);
    };
    for (const component of openBehind(source).length > 0 ? stronglyConnected([source], openBehind) : [[source]]) {
      const pieces = new Set<Piece>();
      for (const relay of component) {
        for (const other of behind.get(relay) ?? []) {
          if (!isOpen(other)) for (const piece of this.piecesBehind(other)) pieces.add(piece);
        }
      }
      const list = [...pieces];
      for (const relay of component) this.resolved.set(relay, list);
    }
    return this.resolved.get(source) ?? [];
  }

  private keyOf(source: Piece | Relay): VertexKey {
    if (this.cut.isPiece(source)) return this.graph.vertex('piece', source);
    return 'role' in source ? this.graph.vertex('definition', source) : this.graph.vertex('function', source);
  }

  /** A relay gets its edges when a walk first comes to it. */
  private sourcesOf(relay: Relay): (Piece | Relay)[] {
    const key = this.keyOf(relay);
    if (!this.expanded.has(relay)) this.expand(relay, key);
    const sources: (Piece | Relay)[] = [];
    const take = ({ subject }: Vertex): void => void sources.push(subject as Piece | Relay);
    for (const { vertex, key: from } of this.graph.into(key, 'value')) {
      if (this.cut.isPiece(vertex.subject as object)) take(vertex);
      else for (const inner of this.graph.into(from, 'value')) take(inner.vertex);
    }
    return sources;
  }

  private expand(relay: Relay, key: VertexKey): void {
    this.expanded.add(relay);
    const sources = this.cut.sourcesOf(relay);
    // Relays meet in a nameless piece, so that a cut's guesses never tie two vertices that other parts share.
    const target = sources.every((source) => this.cut.isPiece(source)) ? key : this.graph.vertex('piece', {});
    for (const source of sources) this.graph.connect(this.keyOf(source), target, PLAIN);
    if (target !== key) this.graph.connect(target, key, PLAIN);
  }
}
