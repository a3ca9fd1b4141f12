/** Maps the analysed code to language-neutral data steps, and ties them together. */
import { addTo } from '../../lattice/index.js';
import type { AnalysisRun } from '../program/run.js';
import type { Expr } from '../flowr/syntax.js';
import type { FileAccess } from '../interpreter/facts.js';
import { describe, Subjects } from './describe.js';
import type { Draft } from './draft.js';
import { UseEvidence } from './evidence.js';
import { findFigures } from './figures.js';
import { inventory, isDataAccess, pathOf } from './files.js';
import { lineageOf, restrictTo, stepGraph } from './graph.js';
import { type Link, Linker, splitLoopLinks } from './links.js';
import { NameIndex } from './names.js';
import type { Edge, Pipeline } from './pipeline.js';
import { type Place, placeStatements } from './places.js';
import { runOrder, statementsInOrder } from './run-order.js';
import { StepCutter } from './statements.js';

export { lineageOf, type StepGraph, stepGraph } from './graph.js';
export type * from './pipeline.js';

export interface RecognizerOptions {
  /** Functions, as `name` or `package::name`, for which a list that is filled and handed over counts as data. */
  readonly paramBagConsumers?: readonly string[];
  /** Keep only the steps that lead to these names, which may be definitions or uses. */
  readonly leadingTo?: readonly Expr[];
}

function fileLinks(run: AnalysisRun, linker: Linker): Link[] {
  return run.facts.files.flatMap((access) => {
    const to = linker.ownerOf(access.node);
    const writers = [...access.writers].flatMap((writer) => linker.ownerOf(writer) ?? []);
    const binding = pathOf(run, access) ?? null;
    return to ? writers.map((from) => ({ from, to, binding, through: 'file' as const })) : [];
  });
}

function toEdges(links: readonly Link[], idOf: (step: Draft) => string): Edge[] {
  const edges = new Map<string, Edge>();
  for (const { from, to, binding, through, assumed } of links) {
    const edge: { -readonly [Key in keyof Edge]: Edge[Key] } = { from: idOf(from), to: idOf(to), binding };
    if (through) edge.through = through;
    if (assumed) edge.assumed = assumed;
    edges.set(
      `${edge.from} ${edge.to} ${through ?? ''} ${assumed ? 1 : 0} ${binding === null ? '' : `=${binding}`}`,
      edge,
    );
  }
  return [...edges.values()];
}

export function recognize(run: AnalysisRun, options: RecognizerOptions = {}): Pipeline {
  const { facts } = run;
  const placed = placeStatements(facts, statementsInOrder(run));
  const places = new Map<Expr, Place>();
  // Nothing asks where a literal stands, and a large project has a great many.
  for (const { node, place } of placed) if (node.kind !== 'literal') places.set(node, place);
  const names = new NameIndex(facts, places);
  const bagConsumers = options.paramBagConsumers ?? run.config.paramBagConsumers ?? [];
  const cutter = new StepCutter(facts, new UseEvidence(facts, places.keys(), names, bagConsumers));
  for (const item of placed) cutter.visit(item);

  const { stepsAt } = cutter;
  const drafts = placed.filter(({ node }) => stepsAt.has(node)).flatMap(({ node }) => stepsAt.get(node) ?? []);
  const ids = new Map(drafts.map((draft, index) => [draft, `s${index + 1}`]));
  const idOf = (draft: Draft): string => ids.get(draft) ?? '';
  const linker = new Linker(facts, places, stepsAt, names);
  const reads = new Map(drafts.map((draft) => [draft, linker.readsOf(draft)]));
  const links = new Map([...reads].map(([draft, own]) => [draft, linker.linksTo(draft, own)]));
  const figures = findFigures(facts, placed, stepsAt, (step) =>
    (links.get(step) ?? []).map(({ from }) => from).filter(({ kind }) => kind === 'plot'),
  );

  const stepsBehind = ({ node }: FileAccess): Draft[] => {
    const plots = figures.drawnTo.get(node);
    return plots?.size ? [...plots] : [linker.ownerOf(node) ?? []].flat();
  };
  const paths = new Map<Draft, string[]>();
  for (const access of facts.files.filter(isDataAccess)) {
    const path = pathOf(run, access);
    if (path !== undefined) for (const step of stepsBehind(access)) addTo(paths, step, path);
  }
  const subjects = new Subjects(stepsAt);
  const allLinks = [...[...links.values()].flat(), ...figures.links, ...fileLinks(run, linker)];
  const [forward, backward] = splitLoopLinks(facts, drafts, allLinks);
  const pipeline: Pipeline = {
    steps: drafts.map((draft) => {
      const { name, giver } = subjects.of(draft);
      return describe(run, draft, {
        id: idOf(draft),
        subject: name,
        follows: giver && idOf(giver),
        reads: reads.get(draft) ?? [],
        paths: [...new Set(paths.get(draft))],
      });
    }),
    edges: toEdges(forward, idOf),
    loopEdges: toEdges(backward, idOf),
    files: inventory(run, (access) => stepsBehind(access).map(idOf)),
    runOrder: runOrder(run),
  };
  if (!options.leadingTo) return pipeline;
  const ends = options.leadingTo.flatMap((name) => linker.stepsBehind(name)).map(idOf);
  return restrictTo(pipeline, lineageOf(stepGraph(pipeline), ends));
}
