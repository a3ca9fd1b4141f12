/** Cuts a program into steps, as a part of its graph. */
import type { FileAccess } from '../interpreter/facts.js';
import { addFiles } from '../program/graph/files.js';
import type { ProgramGraph } from '../program/graph/graph.js';
import type { AnalysisRun } from '../program/run.js';
import { watchHeap } from '../project/memory.js';
import type { Draft, StepsAt } from './draft.js';
import { UseEvidence } from './evidence.js';
import { findFigures } from './figures.js';
import { Linker } from './links.js';
import { NameIndex } from './names.js';
import { Places } from './places.js';
import { Reader } from './reads.js';
import { statementsInOrder } from './run-order.js';
import { StepCutter } from './statements.js';

export interface Steps {
  readonly drafts: readonly Draft[];
  readonly stepsAt: StepsAt;
  /** By step, the names that it reads. */
  readonly reads: readonly (readonly string[])[];
  readonly linker: Linker;
  /** The steps that read the file, or whose results go into it. */
  readonly stepsOf: (access: FileAccess) => Draft[];
}

function addHandovers(graph: ProgramGraph, linker: Linker): void {
  graph.forEachEdge('handover', ({ writer, access }) => {
    const [from, to] = [linker.ownerOf(writer), linker.ownerOf(access.node)];
    if (from && to) linker.flow.connect(from, to, { kind: 'value', file: access });
  });
}

export function addSteps(graph: ProgramGraph, run: AnalysisRun): Steps {
  const { facts, config } = run;
  graph.part(addFiles, facts);
  const places = new Places(facts, statementsInOrder(run));
  const names = new NameIndex(facts, places);
  const cutter = new StepCutter(
    facts,
    new UseEvidence(facts, places, names, config.paramBagConsumers ?? []),
    places.commands,
  );
  for (const node of places.nodes) {
    const place = places.get(node);
    watchHeap(1, 'reader');
    if (place) cutter.visit(node, place);
  }
  const { stepsAt } = cutter;
  const drafts: Draft[] = [];
  for (const node of places.nodes) {
    const own = stepsAt.get(node);
    if (own) for (const draft of own) draft.index = drafts.push(draft) - 1;
  }

  const linker = new Linker(graph, facts, places, stepsAt, new Reader(facts, places, stepsAt, names, drafts));
  const reads = drafts.map((draft) => linker.add(draft));
  const figures = findFigures(facts, places, stepsAt, (step) =>
    linker.feedersOf(step).filter(({ kind }) => kind === 'plot'),
  );
  for (const { from, to } of figures.links) linker.flow.connect(from, to, { kind: 'value' });
  addHandovers(graph, linker);
  const stepsOf = ({ node }: FileAccess): Draft[] => {
    const plots = figures.drawnTo.get(node);
    return plots?.size ? [...plots] : [linker.ownerOf(node) ?? []].flat();
  };
  return { drafts, stepsAt, reads, linker, stepsOf };
}
