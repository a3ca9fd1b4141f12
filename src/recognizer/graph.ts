/** The steps as a graph, and walks over it. Pure, so that the HTML report can run it in the browser. */
import { MultiDirectedGraph } from 'graphology';
import type { Edge, Pipeline, Step } from './pipeline.js';

export type StepGraph = MultiDirectedGraph<{ step: Step }, { edge: Edge; loop: boolean }>;

/** Nodes are keyed by the steps' ids. */
export function stepGraph({ steps, edges, loopEdges }: Pipeline): StepGraph {
  const graph: StepGraph = new MultiDirectedGraph();
  for (const step of steps) graph.addNode(step.id, { step });
  for (const edge of edges) graph.addEdgeWithKey(graph.size, edge.from, edge.to, { edge, loop: false });
  for (const edge of loopEdges) graph.addEdgeWithKey(graph.size, edge.from, edge.to, { edge, loop: true });
  return graph;
}

/** A step on the way back, with what is known of how the way led there. */
interface Trace {
  readonly id: string;
  /** In a function that was entered by its result. */
  readonly inCall: boolean;
  /** The one object that is wanted of a file which holds several. */
  readonly member?: string;
}

/** What the way back needs of a graph: of the program's, or of the steps' where only a pipeline's data is at hand. */
export interface WayBack {
  step(id: string): Step | undefined;
  edgesInto(id: string): readonly Edge[];
}

function tracesBefore(graph: WayBack, { id, inCall, member }: Trace): Trace[] {
  const to = graph.step(id);
  const edges = graph.edgesInto(id);
  const ofMember = edges.filter(({ binding, through }) => binding === member && through !== 'file');
  return (ofMember.length > 0 ? ofMember : edges).flatMap(({ from: fromId, binding, through }) => {
    const from = graph.step(fromId);
    if (!from || !to || (inCall && through === 'argument')) return [];
    const sameBody = from.within === to.within && from.file === to.file;
    const bindsSeveral = from.output === null && from.params.path !== undefined && through === undefined;
    return {
      id: fromId,
      inCall: through === 'result' || (inCall && sameBody),
      member: through === 'file' ? member : bindsSeveral ? (binding ?? undefined) : undefined,
    };
  });
}

/**
 * The ids of the given steps and of all that lead to them. A function that is entered by its result is not left by its
 * parameters: the call reads its own arguments, and those of other calls have no part in it. Nor have the objects that
 * were merely saved in the same file.
 */
export function traceBack(graph: WayBack, ids: Iterable<string>): Set<string> {
  const lineage = new Set<string>();
  const seen = new Set<string>();
  const pending = [...ids].map((id): Trace => ({ id, inCall: false }));
  for (let trace = pending.pop(); trace; trace = pending.pop()) {
    const key = JSON.stringify(trace);
    if (seen.has(key)) continue;
    seen.add(key);
    lineage.add(trace.id);
    for (const earlier of tracesBefore(graph, trace)) pending.push(earlier);
  }
  return lineage;
}

export function lineageOf(graph: StepGraph, ids: Iterable<string>): Set<string> {
  const step = (id: string): Step => graph.getNodeAttribute(id, 'step');
  return traceBack({ step, edgesInto: (id) => graph.mapInEdges(id, (_key, { edge }) => edge) }, ids);
}

/** The part of a pipeline that has only these steps. */
export function restrictTo(pipeline: Pipeline, ids: ReadonlySet<string>): Pipeline {
  const isKept = ({ from, to }: Edge): boolean => ids.has(from) && ids.has(to);
  const kept = (list: readonly string[]): string[] => list.filter((id) => ids.has(id));
  const files = pipeline.files.map((file) => ({ ...file, readBy: kept(file.readBy), writtenBy: kept(file.writtenBy) }));
  return {
    steps: pipeline.steps.filter((step) => ids.has(step.id)),
    edges: pipeline.edges.filter(isKept),
    loopEdges: pipeline.loopEdges.filter(isKept),
    files: files.filter((file) => file.readBy.length + file.writtenBy.length > 0),
    runOrder: pipeline.runOrder,
  };
}
