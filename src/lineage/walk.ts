/** Walks the needs of traces. Results share most of their past, so each part's needs are worked out once. */
import { cached } from '../../lattice/index.js';
import type { Trace } from '../interpreter/trace.js';
import type { Need, Needs } from './needs.js';
import type { Part } from './part.js';

interface Vertex {
  readonly id: number;
  readonly trace: Trace;
  readonly part: Part;
  edges?: { readonly direct: readonly Vertex[]; readonly indirect: readonly Vertex[] };
}

class Vertices {
  count = 0;
  private readonly known = new Map<Part, Map<Trace, Vertex>>();

  constructor(private readonly needs: Needs) {}

  private at({ trace, part }: Need): Vertex {
    let ofPart = this.known.get(part);
    if (!ofPart) this.known.set(part, (ofPart = new Map<Trace, Vertex>()));
    let vertex = ofPart.get(trace);
    if (!vertex) ofPart.set(trace, (vertex = { id: this.count++, trace, part, edges: undefined }));
    return vertex;
  }

  sorted(needs: readonly Need[]): { direct: Vertex[]; indirect: Vertex[] } {
    const edges = { direct: [] as Vertex[], indirect: [] as Vertex[] };
    for (const need of needs) edges[need.how].push(this.at(need));
    return edges;
  }

  edgesOf(vertex: Vertex): NonNullable<Vertex['edges']> {
    return (vertex.edges ??= this.sorted(this.needs.of(vertex.trace, vertex.part)));
  }
}

const verticesOf = cached((needs: Needs) => new Vertices(needs));

/** Visits each part of each trace that the starts need once: first those from which values flow. `false` goes no further. */
export function walkNeeds(needs: Needs, starts: readonly Need[], visit: (need: Need) => unknown): void {
  const vertices = verticesOf(needs);
  const pending = vertices.sorted(starts);
  // One bit for each vertex.
  const seen = new Map<number, number>();
  for (const how of ['direct', 'indirect'] as const) {
    for (let vertex = pending[how].pop(); vertex; vertex = pending[how].pop()) {
      const [word, bit] = [vertex.id >> 4, 1 << (vertex.id & 15)];
      const bits = seen.get(word) ?? 0;
      if (bits & bit) continue;
      seen.set(word, bits | bit);
      if (visit({ trace: vertex.trace, part: vertex.part, how }) === false) continue;
      const { direct, indirect } = vertices.edgesOf(vertex);
      for (const next of direct) pending[how].push(next);
      for (const next of indirect) pending.indirect.push(next);
    }
  }
}
