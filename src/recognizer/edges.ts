/** Links as the edges that users see: each once, and those that run backwards apart. */
import { addTo } from '../../lattice/index.js';
import type { Facts } from '../interpreter/facts.js';
import { stronglyConnected } from '../program/graph/components.js';
import { type Draft, idOf } from './draft.js';
import type { Link } from './links.js';
import type { Edge, Pipeline } from './pipeline.js';

export function toEdge({ from, to, binding, through, assumed }: Link): Edge {
  const edge: { -readonly [Key in keyof Edge]: Edge[Key] } = { from: idOf(from), to: idOf(to), binding };
  if (through) edge.through = through;
  if (assumed) edge.assumed = assumed;
  return edge;
}

/** A step that never ran takes the moment of the one written before it. */
function momentsOf(facts: Facts, steps: readonly Draft[]): number[] {
  let moment = -1;
  return steps.map(({ node }) => (moment = facts.orderOf(node) ?? moment));
}

function componentsOf(steps: readonly Draft[], links: readonly Link[]): Int32Array {
  const successors = steps.map((): number[] => []);
  for (const { from, to } of links) successors[from.index]?.push(to.index);
  const components = new Int32Array(steps.length);
  // Every cycle has a link that does not lead forwards.
  const roots = links.filter(({ from, to }) => from.index >= to.index).map(({ to }) => to.index);
  for (const index of components.keys()) components[index] = -index - 1;
  for (const [number, members] of stronglyConnected(roots, (index) => successors[index] ?? []).entries()) {
    for (const index of members) components[index] = number;
  }
  return components;
}

const isSame = (a: Link, b: Link): boolean =>
  a.binding === b.binding && a.through === b.through && a.assumed === b.assumed;

/** Sets apart the links that run against the order of execution, within a loop or on a cycle. The others have no cycle. */
export function edgesOf(
  facts: Facts,
  steps: readonly Draft[],
  links: readonly Link[],
): Pick<Pipeline, 'edges' | 'loopEdges'> {
  const [moments, components] = [momentsOf(facts, steps), componentsOf(steps, links)];
  const [edges, loopEdges]: [Edge[], Edge[]] = [[], []];
  const seen = new Map<number, Link[]>();
  for (const link of links) {
    const { from, to } = link;
    const pair = from.index * steps.length + to.index;
    if (seen.get(pair)?.some((other) => isSame(other, link))) continue;
    addTo(seen, pair, link);
    const inOneLoop = from.place.loop !== undefined && from.place.loop === to.place.loop;
    const repeats = inOneLoop || components[from.index] === components[to.index];
    const delay = (moments[to.index] ?? 0) - (moments[from.index] ?? 0) || to.index - from.index;
    (repeats && delay <= 0 ? loopEdges : edges).push(toEdge(link));
  }
  return { edges, loopEdges };
}
