/** The pipeline as text: the run order, the files, and what each script does to the data. */
import { groupBy } from '../../lattice/index.js';
import { shorten } from '../../lattice/text.js';
import type { Edge, Pipeline, Step } from '../../src/recognizer/pipeline.js';
import { type Colors, plural, printable } from '../terminal.js';
import { baseName, detailOf, isOpaque, paramText, placeOfStep, resultOf, verbOf } from './labels.js';
import { fileLines, runOrderLines, widthOf } from './story-files.js';

const MAX_FULL_PATH = 32;
const MAX_ALIGNED_FLOW = 30;
const MAX_DETAIL = 120;
const MAX_OPERANDS = 4;
const MAX_ORIGINS = 2;
/** The steps whose other inputs matter as much as their object. */
const COMBINING = new Set(['data-join', 'data-bind', 'table', 'webr-opaque']);

export interface StoryOptions {
  readonly all: boolean;
  readonly colors: Colors;
  readonly coverage: string;
  /** The folder to which paths are relative, if it is not the current one. */
  readonly folder?: string;
}

/** A script that sources another is told in two passages, around the other's. */
function passagesOf(steps: readonly Step[]): { file: string; steps: Step[] }[] {
  const passages: { file: string; steps: Step[] }[] = [];
  for (const step of steps) {
    const last = passages.at(-1);
    if (last?.file === step.file) last.steps.push(step);
    else passages.push({ file: step.file, steps: [step] });
  }
  return passages;
}

class Story {
  private readonly steps: ReadonlyMap<string, Step>;
  private readonly incoming: ReadonlyMap<string, Edge[]>;
  /** The verb of each step that touches a file. One that is opaque, as it saves a model, say, is told all the same. */
  private readonly fileVerbs = new Map<string, string>();
  /** The origins that a note has already named. */
  private readonly introduced = new Set<string>();

  constructor(
    private readonly pipeline: Pipeline,
    private readonly options: StoryOptions,
  ) {
    this.steps = new Map(pipeline.steps.map((step) => [step.id, step]));
    this.incoming = groupBy(pipeline.edges, (edge) => edge.to);
    for (const { readBy, writtenBy } of pipeline.files) {
      for (const id of readBy) this.fileVerbs.set(id, 'read');
      for (const id of writtenBy) this.fileVerbs.set(id, 'write');
    }
  }

  tell(): string {
    const { colors, folder, coverage } = this.options;
    const shown = this.pipeline.steps.filter((step) => this.isShown(step));
    const parts = [
      runOrderLines(this.pipeline, folder, colors),
      fileLines(this.pipeline, this.steps, colors),
      ...passagesOf(shown).map(({ file, steps }) => this.script(file, steps)),
      [this.tally(shown), printable(coverage)],
    ];
    return parts.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
  }

  private isShown(step: Step): boolean {
    return this.options.all || this.fileVerbs.has(step.id) || !(isOpaque(step) || this.isDecoration(step));
  }

  /** An axis, title or legend: it adds to a plot, and shows no variable. */
  private isDecoration(step: Step): boolean {
    if (step.kind !== 'plot' || step.inputs.length > 0 || step.output !== null) return false;
    const feeders = this.feeders(step);
    return feeders.length > 0 && feeders.every(({ from }) => from.kind === 'plot') && step.params.path === undefined;
  }

  private tally(shown: readonly Step[]): string {
    const hidden = this.pipeline.steps.filter((step) => !this.isShown(step));
    const opaque = hidden.filter(isOpaque).length;
    const folded = [
      opaque > 0 && plural(opaque, 'opaque step'),
      hidden.length > opaque && plural(hidden.length - opaque, 'plot decoration'),
    ].filter(Boolean);
    const assumed = shown.filter((step) => step.evidence === 'assumed').length;
    const head = plural(shown.length, 'step') + (assumed > 0 ? `, ${assumed} of them assumed` : '');
    return hidden.length > 0 ? `${head}; ${folded.join(' and ')} folded away (see --all).` : `${head}.`;
  }

  private feeders(step: Step): { edge: Edge; from: Step }[] {
    return (this.incoming.get(step.id) ?? []).flatMap((edge) => {
      const from = this.steps.get(edge.from);
      return from && !edge.through ? [{ edge, from }] : [];
    });
  }

  private operands(step: Step): string[] {
    if (step.kind === 'data-load' || step.kind === 'data-create') return step.follows ? ['…'] : [];
    const object = step.follows ? '…' : step.subject;
    const others = step.inputs.filter((name) => name !== step.subject);
    if (object !== undefined && !COMBINING.has(step.kind)) return [object];
    const nested = this.feeders(step).some(({ edge, from }) => edge.binding === null && from.id !== step.follows);
    return [...(object === undefined ? [] : [object]), ...others, ...(nested ? ['…'] : [])];
  }

  /** `raw → adults`; `…` is the result of a step just above. */
  private flow(step: Step): string {
    const operands = this.operands(step);
    const more = operands.length > MAX_OPERANDS ? `, +${operands.length - MAX_OPERANDS}` : '';
    const from = operands.slice(0, MAX_OPERANDS).join(', ') + more;
    const to = resultOf(step);
    return printable(to === undefined || to === from ? from : `${from} → ${to}`.trim());
  }

  /** Where the object comes from, if the lines above do not tell. */
  private origins(step: Step): string[] {
    if (step.kind === 'data-create') return [];
    const isObject = ({ from, binding }: Edge): boolean =>
      step.follows ? from === step.follows : binding === step.subject;
    return this.feeders(step).flatMap(({ edge, from }) => {
      const isHidden = !this.isShown(from) && isOpaque(from) && from.call !== undefined;
      const key = `${step.file} ${from.id}`;
      if (!isObject(edge) || (!isHidden && from.file === step.file) || this.introduced.has(key)) return [];
      this.introduced.add(key);
      const place = from.file === step.file ? `line ${from.line}` : placeOfStep(from);
      const words = [edge.binding, edge.assumed && 'presumably', 'from', isHidden && `${from.call}() at`, place];
      return [words.filter(Boolean).join(' ')];
    });
  }

  private telling(step: Step, flow: string): string {
    const { colors, all } = this.options;
    const fileVerb = isOpaque(step) && !all ? this.fileVerbs.get(step.id) : undefined;
    const paint = isOpaque(step) ? colors.dim : step.kind.startsWith('data-') ? colors.cyan : colors.magenta;
    const detail = fileVerb ? paramText(step.params.path ?? '') : detailOf(step, MAX_DETAIL);
    const notes = [
      step.evidence === 'assumed' && 'assumed',
      step.dead && 'never runs',
      ...this.origins(step).slice(0, MAX_ORIGINS),
    ].filter(Boolean);
    const note = notes.length > 0 ? colors.yellow(`  [${printable(notes.join('; '))}]`) : '';
    return `${paint((fileVerb ?? verbOf(step.kind)).padEnd(9))}  ${flow}  ${printable(shorten(detail, 2 * MAX_DETAIL))}${note}`;
  }

  private script(file: string, steps: readonly Step[]): string[] {
    const { colors } = this.options;
    const name = printable(file.length > MAX_FULL_PATH ? baseName(file) : file);
    const rows = steps.map((step) => ({ step, place: `${name}:${step.line}`, flow: this.flow(step) }));
    const placeWidth = widthOf(rows.map(({ place }) => place));
    const flowWidth = widthOf(
      rows.map(({ flow }) => flow),
      MAX_ALIGNED_FLOW,
    );
    let scope: string | undefined;
    const lines = rows.flatMap(({ step, place, flow }) => {
      const line = `  ${colors.dim(place.padEnd(placeWidth))}  ${this.telling(step, flow.padEnd(flowWidth))}`;
      // A function without a name is part of the statement around it.
      if (step.within === scope || step.within?.endsWith('()') === false) return [line];
      scope = step.within;
      return [colors.dim(scope === undefined ? '  at top level:' : `  in ${printable(scope)}:`), line];
    });
    return [colors.bold(printable(file)), ...lines];
  }
}

export const renderStory = (pipeline: Pipeline, options: StoryOptions): string => new Story(pipeline, options).tell();
