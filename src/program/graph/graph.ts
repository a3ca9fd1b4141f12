/** The program graph. An edge runs from what is needed to what needs it. Each part is added when it is first asked for. */
import { MultiDirectedGraph } from 'graphology';
import { bfsFromNode } from 'graphology-traversal/bfs.js';
import type { Expr, FunctionExpr, Script } from '../../flowr/syntax.js';
import type { Definition, FileAccess } from '../../interpreter/facts.js';

/** Who found an edge. flowR's edges serve only for nodes that the interpreter never evaluated. */
export type Provenance = 'interpreter' | 'flowr';

/** What each kind of vertex stands for. */
interface Subjects {
  script: Script;
  /** Its path as far as that is known. */
  file: string;
  /** A base name, which is all that the plan of the runs knows of a file. */
  'file name': string;
  function: FunctionExpr;
  definition: Definition;
  /** One of a script's top level or of a function's body. Its uses and calls are on its edges. */
  statement: Expr;
  /** A piece of a statement whose value a reader follows, such as a step of the pipeline. */
  piece: object;
}

export type VertexKind = keyof Subjects;
export type Vertex<K extends VertexKind = VertexKind> = { [T in K]: { kind: T; subject: Subjects[T] } }[K];

export type GraphEdge =
  /** What a script's text suggests before anything has run: it runs a script, or reads or writes a file name. */
  | { kind: 'mention' }
  /** From a statement to the script that it sources or runs. */
  | { kind: 'start'; access: FileAccess }
  /** From a file to a statement that reads it, or from a statement to the file that it writes. */
  | { kind: 'access'; access: FileAccess }
  /** From the statement that writes a file to one that reads that very output. */
  | { kind: 'handover'; writer: Expr; access: FileAccess }
  /** From a definition to a statement that can read it. */
  | { kind: 'use'; use: Expr; provenance: Provenance }
  /** From a function to a statement that can call it. */
  | { kind: 'call'; site: Expr }
  /** From a statement to a definition that it gives a value. */
  | { kind: 'binding' }
  /** From a statement to its function, and from a function to the statement in which it is written. */
  | { kind: 'part' }
  /** A value's way into or out of a piece. */
  | { kind: 'value'; name?: string; assumed?: boolean; file?: FileAccess };

export type EdgeOf<K extends GraphEdge['kind']> = Extract<GraphEdge, { kind: K }>;
export type VertexKey = string;
type EdgeVisitor<K extends GraphEdge['kind']> = (edge: EdgeOf<K>, from: Vertex, to: Vertex) => void;

export interface Neighbour<K extends GraphEdge['kind']> {
  readonly edge: EdgeOf<K>;
  readonly key: VertexKey;
  readonly vertex: Vertex;
  readonly order: number;
}

export class ProgramGraph {
  private readonly graph = new MultiDirectedGraph<Vertex, GraphEdge>();
  private readonly keys: Partial<Record<VertexKind, Map<unknown, VertexKey>>> = {};
  private readonly parts = new Map<unknown, unknown>();

  /** Adds a part, unless it is there already, and gives what its builder gave. */
  part<Input, Result>(build: (graph: ProgramGraph, input: Input) => Result, input: Input): Result {
    if (!this.parts.has(build)) this.parts.set(build, build(this, input));
    return this.parts.get(build) as Result;
  }

  /** Adds the vertex, unless it is there already. */
  vertex<K extends VertexKind>(kind: K, subject: Subjects[K]): VertexKey {
    const keys = (this.keys[kind] ??= new Map<unknown, VertexKey>());
    let key = keys.get(subject);
    if (key === undefined) {
      // graphology keeps neighbours as an object's properties. Large numbers spare V8 a new layout or an array for each.
      key = this.graph.addNode(2 ** 20 + this.graph.order, { kind, subject } as Vertex);
      keys.set(subject, key);
    }
    return key;
  }

  connect(from: VertexKey, to: VertexKey, edge: GraphEdge): void {
    this.graph.addDirectedEdgeWithKey(this.graph.size, from, to, edge);
  }

  /** In the order in which they were added. */
  forEachEdge<K extends GraphEdge['kind']>(kind: K, visit: EdgeVisitor<K>): void {
    this.graph.forEachDirectedEdge((_key, edge, _fromKey, _toKey, from, to) => {
      if (edge.kind === kind) visit(edge as EdgeOf<K>, from, to);
    });
  }

  /** The edges of one kind that lead to the vertex, in the order in which they were added. */
  into<K extends GraphEdge['kind']>(key: VertexKey, kind: K): Neighbour<K>[] {
    const found: Neighbour<K>[] = [];
    this.graph.forEachInEdge(key, (order, edge, from, _to, vertex) => {
      if (edge.kind === kind) found.push({ edge: edge as EdgeOf<K>, key: from, vertex, order: Number(order) });
    });
    return found.length > 1 ? found.sort((a, b) => a.order - b.order) : found;
  }

  /** The vertices to which an edge of one kind leads from this one. */
  outOf(key: VertexKey, kind: GraphEdge['kind']): Vertex[] {
    const found: Vertex[] = [];
    this.graph.forEachOutEdge(key, (_key, edge, _from, _to, _source, vertex) => {
      if (edge.kind === kind) found.push(vertex);
    });
    return found;
  }

  /** The vertex and all that lead to it, nearest first. The walk takes in a vertex of the kinds `ends`, and stops there. */
  behind(key: VertexKey, ends: readonly VertexKind[]): Vertex[] {
    const found: Vertex[] = [];
    const visit = (_key: string, vertex: Vertex): boolean => {
      found.push(vertex);
      return ends.includes(vertex.kind);
    };
    bfsFromNode(this.graph, key, visit, { mode: 'inbound' });
    return found;
  }
}

export function subjectsOf<K extends VertexKind>(vertices: readonly Vertex[], kind: K): Subjects[K][] {
  return vertices.filter((vertex) => vertex.kind === kind).map(({ subject }) => subject as Subjects[K]);
}
