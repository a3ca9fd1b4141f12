/** The pipeline with ids and lines as distances, so that like steps are equal and `pack` keeps them once. Pure. */
import type { Edge, Pipeline, Step } from '../../src/recognizer/pipeline.js';

interface CompactEdges {
  readonly kinds: readonly Omit<Edge, 'from' | 'to'>[];
  /** For each: how far its end is from that of the edge before, and how far back it starts. */
  readonly ends: readonly number[];
}

export interface CompactPipeline extends Pick<Pipeline, 'files' | 'runOrder'> {
  readonly steps: readonly Omit<Step, 'id' | 'file' | 'line' | 'endLine' | 'follows'>[];
  readonly scripts: readonly string[];
  /** For each step: the lines since the step before, its further lines, and how far back is the step that it follows. */
  readonly places: readonly number[];
  readonly edges: CompactEdges;
  readonly loopEdges: CompactEdges;
}

/** Steps are numbered in their order: `s1`, `s2`, ... */
const numberOf = (id: string): number => Number(id.slice(1));
const idOf = (number: number): string => `s${number}`;

const compactEdges = (edges: readonly Edge[]): CompactEdges => ({
  kinds: edges.map(({ from, to, ...kind }) => kind),
  ends: edges.flatMap(({ from, to }, at) => [
    numberOf(to) - numberOf(edges[at - 1]?.to ?? idOf(0)),
    numberOf(to) - numberOf(from),
  ]),
});

function expandEdges({ kinds, ends }: CompactEdges): Edge[] {
  let to = 0;
  return kinds.map((kind, at) => {
    to += ends[2 * at] ?? 0;
    return { from: idOf(to - (ends[2 * at + 1] ?? 0)), to: idOf(to), ...kind };
  });
}

export const compactPipeline = ({ steps, edges, loopEdges, ...rest }: Pipeline): CompactPipeline => ({
  ...rest,
  steps: steps.map(({ id, file, line, endLine, follows, ...step }) => step),
  scripts: steps.map(({ file }) => file),
  places: steps.flatMap(({ id, line, endLine, follows = id }, at) => [
    line - (steps[at - 1]?.line ?? 0),
    endLine - line,
    numberOf(id) - numberOf(follows),
  ]),
  edges: compactEdges(edges),
  loopEdges: compactEdges(loopEdges),
});

export function expandPipeline({ steps, scripts, places, edges, loopEdges, ...rest }: CompactPipeline): Pipeline {
  let line = 0;
  const expanded = steps.map((step, at) => {
    const [since = 0, further = 0, back = 0] = places.slice(3 * at, 3 * at + 3);
    line += since;
    const follows = back === 0 ? undefined : idOf(at + 1 - back);
    return { id: idOf(at + 1), file: scripts[at], line, endLine: line + further, follows, ...step } as Step;
  });
  return { ...rest, steps: expanded, edges: expandEdges(edges), loopEdges: expandEdges(loopEdges) };
}
