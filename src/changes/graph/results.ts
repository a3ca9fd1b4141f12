/** The vertex of a result: what it shows, and the circumstances in which it is made. */
import { cached } from '../../../lattice/index.js';
import { callOf, type Making } from '../../interpreter/trace.js';
import { isPlotObject, makingsOf, needsOfMaking, type Result, type ResultKind } from '../../lineage/results.js';
import { failureVertex } from './forms.js';
import { anythingBefore } from './gaps.js';
import { isVoid } from './passing.js';
import { type Audience, settingsFor } from './settings.js';
import { EMPTY, type Graph, type Vertex, vertexWith } from './vertex.js';

const AUDIENCES: Readonly<Record<ResultKind, Audience>> = {
  model: { surely: 'model', perhaps: [] },
  table: { surely: 'text', perhaps: ['model'] },
  figure: { surely: 'figure', perhaps: ['text', 'model'] },
  data: { perhaps: ['text'] },
};

function circumstancesOf(graph: Graph, { circumstances }: Making, audience: Audience): Vertex[] {
  return circumstances.options.flatMap((trace) => {
    if (trace.kind === 'hidden') return settingsFor(graph, trace.of, audience);
    return isVoid(graph, trace) ? [] : graph.vertexOf(trace);
  });
}

function otherGraphics(makings: readonly Making[]): string | undefined {
  const isOf = (name: string): boolean => makings.length > 0 && makings.every(({ row }) => row?.package === name);
  // R's `plot()` hands a ggplot on.
  const isBase =
    isOf('graphics') &&
    makings.every(({ value }) =>
      callOf(value)?.circumstances?.args.every(({ shape }) => shape?.kind !== 'object' && shape?.kind !== 'unknown'),
    );
  return isOf('ggplot2') ? 'graphics' : isBase ? 'ggplot2' : undefined;
}

/** ggplot2 takes the function of such a name, wherever it is defined, for the scale of a plot that has none. */
const DEFAULT_SCALE = /^scale_[a-z]+_(?:discrete|continuous|ordinal|date|datetime)$/;

const showsGgplot = (making: Making): boolean => making.row?.package === 'ggplot2' || isPlotObject(making);

const defaultScalesIn = cached((graph: Graph): Vertex[] =>
  graph.version.run.facts.definitions
    .filter(({ name, role }) => role === 'assignment' && DEFAULT_SCALE.test(name))
    .map(({ name, binder }) =>
      vertexWith({ label: `${name} ${graph.keyOf(binder)}`, children: [], node: binder, code: [binder] }),
    ),
);

function vertexOf(result: Result, graph: Graph): Vertex {
  const { kind, node, anchor, settings, doubt } = result;
  const makings = makingsOf(result);
  const audience = { ...AUDIENCES[kind], opening: callOf(settings[0]?.value), ignores: otherGraphics(makings) };
  const failure = graph.hasDoubts ? graph.version.stopIn(anchor) : undefined;
  const children = [
    ...makings
      .flatMap((making) => needsOfMaking(graph.needs, making))
      .map(({ trace, part }) => graph.vertexOf(trace, part)),
    ...settings.map(({ value }) => graph.vertexOf(value)),
    ...new Set(makings.flatMap((making) => circumstancesOf(graph, making, audience))),
    ...(makings.some(showsGgplot) ? defaultScalesIn(graph) : []),
    ...(failure ? [failureVertex(anchor, failure)] : []),
    ...(doubt !== undefined && graph.hasDoubts && !result.making?.isUnknown
      ? [anythingBefore(graph, { node, reason: doubt })]
      : []),
  ];
  const code = result.making ? [] : [node];
  return vertexWith({
    label: `${kind} ${code.map((one) => graph.keyOf(one)).join()}`,
    children: children.filter((child) => child !== EMPTY),
    node,
    code,
  });
}

const roots = cached((graph: Graph) => cached((result: Result) => vertexOf(result, graph)));

export const vertexOfResult = (graph: Graph, result: Result): Vertex => roots(graph)(result);
