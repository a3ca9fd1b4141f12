/** The report's data, with the look-ups that all parts of the page share. */
import { groupBy } from '../../../lattice/multimap.js';
import type { ResultLineage } from '../../../src/lineage/lineage.js';
import type { FileEntry } from '../../../src/recognizer/pipeline.js';
import { baseName } from '../../pipeline/labels.js';
import { expandPipeline } from '../compact-pipeline.js';
import { LINEAGES_PER_PART, type Overview, type ResultRow, SCRIPTS_PER_PART, type ScriptText } from '../data.js';
import { Flow } from './flow.js';
import { openPart } from './parts.js';

export class Report {
  /** The results without those that a later call saves, and without repeats. */
  readonly listed: readonly ResultRow[];
  private readonly positions: ReadonlyMap<string, number>;
  private readonly byStep: ReadonlyMap<string | undefined, ResultRow[]>;
  private readonly files: ReadonlyMap<string, FileEntry>;
  private readonly namesakes: ReadonlyMap<string, string[]>;
  private opened?: Promise<Flow>;

  constructor(readonly overview: Overview) {
    const { results, files, scripts } = overview;
    this.listed = results.filter(({ listedUnder }) => listedUnder === undefined);
    this.positions = new Map(results.map(({ id }, position) => [id, position]));
    this.byStep = groupBy(results, ({ step }) => step);
    this.files = new Map(files.map((file) => [file.path, file]));
    this.namesakes = groupBy(new Set([...scripts, ...this.files.keys()]), baseName);
  }

  /** A file goes by its name alone, where no other has it. */
  shortName(path: string): string {
    return this.namesakes.get(baseName(path))?.length === 1 ? baseName(path) : path;
  }

  file(path: string): FileEntry | undefined {
    return this.files.get(path);
  }

  result(id: string | undefined): ResultRow | undefined {
    return this.overview.results[this.positions.get(id ?? '') ?? -1];
  }

  resultsAt(step: string): readonly ResultRow[] {
    return this.byStep.get(step) ?? [];
  }

  /** The row of the list that stands for this result. */
  listedFor(result: ResultRow): ResultRow {
    const way = new Set([result]);
    for (const { listedUnder } of way) way.add(this.result(listedUnder) ?? result);
    return [...way].at(-1) ?? result;
  }

  async lineage(id: string): Promise<ResultLineage | undefined> {
    const position = this.positions.get(id);
    if (position === undefined) return undefined;
    return (await openPart('lineages', Math.floor(position / LINEAGES_PER_PART)))[position % LINEAGES_PER_PART];
  }

  async lineages(): Promise<ResultLineage[]> {
    const length = Math.ceil(this.overview.results.length / LINEAGES_PER_PART);
    return (await Promise.all(Array.from({ length }, (_none, number) => openPart('lineages', number)))).flat();
  }

  async script(file: string): Promise<ScriptText | undefined> {
    const number = this.overview.scripts.indexOf(file);
    if (number < 0) return undefined;
    return (await openPart('scripts', Math.floor(number / SCRIPTS_PER_PART)))[number % SCRIPTS_PER_PART];
  }

  flow(): Promise<Flow> {
    return (this.opened ??= openPart('pipeline').then((pipeline) => new Flow(expandPipeline(pipeline))));
  }
}
