/** The steps of the pipeline, and the ways between them. */
import { groupBy } from '../../../lattice/multimap.js';
import { restrictTo, traceBack } from '../../../src/recognizer/graph.js';
import type { Edge, Pipeline, Step } from '../../../src/recognizer/pipeline.js';
import { resultOf, verbOf } from '../../pipeline/labels.js';

const NOUNS: Readonly<Record<string, string>> = { 'model-fit': 'model', table: 'table', plot: 'figure' };

export const nounOf = ({ kind }: Step): string => NOUNS[kind] ?? verbOf(kind);

export const isResult = ({ kind }: Step): boolean => kind in NOUNS;

/** The colour of a step. */
export const familyOf = ({ kind }: Step): string => NOUNS[kind] ?? (kind === 'webr-opaque' ? 'opaque' : 'data');

export class Flow {
  private readonly byId: ReadonlyMap<string, Step>;
  private readonly followers: ReadonlyMap<string | undefined, Step>;
  private edgesInto?: ReadonlyMap<string, Edge[]>;

  constructor(readonly pipeline: Pipeline) {
    this.byId = new Map(pipeline.steps.map((step) => [step.id, step]));
    this.followers = new Map(pipeline.steps.map((step) => [step.follows, step]));
  }

  steps(ids: readonly string[]): Step[] {
    return ids.flatMap((id) => this.byId.get(id) ?? []);
  }

  /** These steps and all that leads to them. */
  leadingTo(ids: readonly string[]): Pipeline {
    const { pipeline } = this;
    const edges = (this.edgesInto ??= groupBy([...pipeline.edges, ...pipeline.loopEdges], ({ to }) => to));
    const graph = { step: (id: string) => this.byId.get(id), edgesInto: (id: string) => edges.get(id) ?? [] };
    return restrictTo(pipeline, traceBack(graph, ids));
  }

  /** The name of a step's result or object; for a stage of a pipe that has neither, the name that the pipe ends in. */
  nameOf(step: Step): string | undefined {
    let stage: Step | undefined = step;
    while (stage && (resultOf(stage) ?? step.subject) === undefined) stage = this.followers.get(stage.id);
    return (stage && resultOf(stage)) ?? step.subject;
  }
}
