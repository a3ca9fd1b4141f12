/** The report's data, with the look-ups that all parts of the page share. */
import { stronglyConnected } from '../../../src/program/graph/components.js';
import { lineageOf, type StepGraph, stepGraph } from '../../../src/recognizer/graph.js';
import type { FileEntry, Step } from '../../../src/recognizer/pipeline.js';
import { baseName, isOpaque, resultOf } from '../../pipeline/labels.js';
import type { ReportData } from '../data.js';

const MAX_BESIDE = 50;

/** What the parts of the page can ask of it. */
export interface Actions {
  /** Shows just what leads to these steps. */
  trace(steps: readonly Step[]): void;
  /** Shows a step in the graph and in the source. */
  reveal(step: Step): void;
  showFiles(files: readonly FileEntry[]): void;
  showSource(file: string, line?: number): void;
}

export const isResult = ({ kind }: Step): boolean => kind === 'model-fit' || kind === 'table' || kind === 'plot';

/** The colour of a step. */
export function familyOf({ kind }: Step): string {
  if (kind === 'webr-opaque') return 'opaque';
  if (kind === 'model-fit') return 'model';
  return kind.startsWith('data-') ? 'data' : kind;
}

export class Report {
  readonly graph: StepGraph;
  /** The folder that all scripts are in, which names need not repeat. */
  private readonly folder: string;

  constructor(readonly data: ReportData) {
    this.graph = stepGraph(data.pipeline);
    const files = data.sources.map(({ file }) => file);
    let folder = files[0]?.replace(/[^/]*$/, '') ?? '';
    while (!files.every((file) => file.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
    this.folder = folder;
  }

  shortName(file: string): string {
    return file.startsWith(this.folder) ? file.slice(this.folder.length) : file;
  }

  steps(ids: Iterable<string>): Step[] {
    return [...ids].map((id) => this.graph.getNodeAttribute(id, 'step'));
  }

  /** The steps and all that leads to them, each after what it reads. */
  lineage(ends: readonly Step[]): Step[] {
    const ids = lineageOf(
      this.graph,
      ends.map(({ id }) => id),
    );
    const written = this.data.pipeline.steps.map(({ id }) => id).filter((id) => ids.has(id));
    const positions = new Map(written.map((id, position) => [id, position]));
    const feedersOf = (id: string): string[] =>
      this.graph
        .inNeighbors(id)
        .filter((other) => ids.has(other))
        .sort((a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
    return this.steps(stronglyConnected(written, feedersOf).flat());
  }

  /** The steps next to one, on either side, and those beyond opaque ones: `kable() |> kable_styling() |> save_kable()`. */
  private beside(start: Step, side: 'inNeighbors' | 'outNeighbors'): Step[] {
    const found = new Set([start]);
    for (const step of found) {
      if (found.size > MAX_BESIDE || (step !== start && !isOpaque(step))) continue;
      for (const other of this.steps(this.graph[side](step.id))) found.add(other);
    }
    return [...found].slice(1);
  }

  /** A model, or the last step of a table or figure. */
  isEnd(step: Step): boolean {
    if (step.kind === 'model-fit') return true;
    return isResult(step) && !this.beside(step, 'outNeighbors').some(({ kind }) => kind === step.kind);
  }

  /** The step with which a table or figure begins. */
  beginningOf(step: Step): Step {
    const chain = new Set([step]);
    for (const link of step.kind === 'model-fit' ? [] : chain) {
      const earlier = this.beside(link, 'inNeighbors').find(({ kind }) => kind === step.kind);
      if (earlier) chain.add(earlier);
    }
    return [...chain].at(-1) ?? step;
  }

  /** The name of a step's result or object; for a stage of a pipe that has neither, the name that the pipe ends in. */
  nameOf(step: Step): string | undefined {
    let stage: Step | undefined = step;
    while (stage && (resultOf(stage) ?? step.subject) === undefined) {
      const { id }: Step = stage;
      stage = this.steps(this.graph.outNeighbors(id)).find(({ follows }) => follows === id);
    }
    return (stage && resultOf(stage)) ?? step.subject;
  }

  /** A table or figure goes by the file that it is written to. */
  titleOf(step: Step): string {
    if (!isResult(step)) return this.nameOf(step) ?? '';
    const first = this.beginningOf(step);
    const writers =
      step.kind === 'model-fit' ? [] : [step, first, ...this.beside(step, 'outNeighbors').filter(isOpaque)];
    const path = writers.find(({ params }) => params.path !== undefined)?.params.path;
    if (path !== undefined)
      return [path]
        .flat()
        .map((one) => baseName(String(one)))
        .join(', ');
    return (
      resultOf(step) ??
      resultOf(first) ??
      `${first.call ?? ''}(${first.subject ?? ''}${first.inputs.length > 1 ? ', …' : ''})`
    );
  }
}
