/** Maps the analysed code to language-neutral data steps, and ties them together. */
import { addTo, cached } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import type { FileAccess } from '../interpreter/facts.js';
import { isDataAccess } from '../program/graph/files.js';
import { ProgramGraph } from '../program/graph/graph.js';
import type { AnalysisRun } from '../program/run.js';
import { watchHeap } from '../project/memory.js';
import { addSteps, type Steps } from './cut.js';
import { describe, Subjects } from './describe.js';
import { type Draft, idOf } from './draft.js';
import { edgesOf, toEdge } from './edges.js';
import { inventory, pathOf } from './files.js';
import { restrictTo, traceBack } from './graph.js';
import type { Edge, Pipeline, Step } from './pipeline.js';
import { runOrder } from './run-order.js';

export { lineageOf, type StepGraph, stepGraph } from './graph.js';
export type * from './pipeline.js';

/** A step takes the memory of about this many nodes. */
const NODES_PER_STEP = 5;

export interface RecognizerOptions {
  /** Functions, as `name` or `package::name`, for which a list that is filled and handed over counts as data. */
  readonly paramBagConsumers?: readonly string[];
  /** Keep only the steps that lead to these names, which may be definitions or uses. */
  readonly leadingTo?: readonly Expr[];
}

function describeAll(run: AnalysisRun, { drafts, stepsAt, reads, stepsOf }: Steps): Step[] {
  const paths = new Map<Draft, string[]>();
  for (const access of run.facts.files.filter(isDataAccess)) {
    const path = pathOf(run, access);
    if (path !== undefined) for (const step of stepsOf(access)) addTo(paths, step, path);
  }
  const subjects = new Subjects(stepsAt);
  const fileOf = cached(({ path }: Script) => run.displayPath(path));
  return drafts.map((draft) => {
    watchHeap(NODES_PER_STEP, 'reader');
    const { name, giver } = subjects.of(draft);
    const own = paths.get(draft);
    return describe(run, draft, {
      id: idOf(draft),
      file: fileOf(draft.node.script),
      subject: name,
      follows: giver && idOf(giver),
      reads: reads[draft.index] ?? [],
      paths: own ? [...new Set(own)] : [],
    });
  });
}

/** Other consumers give other steps, and a graph holds one set of them. */
const withConsumers = (run: AnalysisRun, paramBagConsumers: readonly string[]): AnalysisRun => ({
  ...run,
  graph: new ProgramGraph(),
  config: { ...run.config, paramBagConsumers },
});

export function recognize(analysis: AnalysisRun, { paramBagConsumers, leadingTo }: RecognizerOptions = {}): Pipeline {
  const run = paramBagConsumers ? withConsumers(analysis, paramBagConsumers) : analysis;
  const cut = run.graph.part(addSteps, run);
  const { drafts, linker } = cut;
  const shownPath = (access: FileAccess): string | undefined => pathOf(run, access);
  const pipeline: Pipeline = {
    steps: describeAll(run, cut),
    ...edgesOf(run.facts, drafts, linker.links(shownPath)),
    files: inventory(run, (access) => cut.stepsOf(access).map(idOf)),
    runOrder: runOrder(run),
  };
  if (!leadingTo) return pipeline;
  const positions = new Map(drafts.map((draft) => [idOf(draft), draft.index]));
  const step = (id: string): Step | undefined => pipeline.steps[positions.get(id) ?? -1];
  const edgesInto = (id: string): Edge[] => {
    const draft = drafts[positions.get(id) ?? -1];
    return draft ? linker.linksTo(draft, shownPath).map(toEdge) : [];
  };
  const ends = leadingTo.flatMap((name) => linker.stepsBehind(name)).map(idOf);
  return restrictTo(pipeline, traceBack({ step, edgesInto }, ends));
}
