/** The pipeline as text: an overview of the files and scripts, then what each script does to the data. */
import { groupBy } from '../../lattice/index.js';
import { shorten } from '../../lattice/text.js';
import type { Edge, Pipeline, Step } from '../../src/recognizer/pipeline.js';
import { GAP, type Span, widthOf, wrapped } from '../layout.js';
import { plural, printable } from '../terminal.js';
import { detailOf, isOpaque, paramText, resultOf, verbOf } from './labels.js';
import { Overview, type OverviewOptions, scriptNames } from './story-overview.js';

/** Past so many lines, the opening has left the screen, and its headline is said again. */
const SCREENFUL = 50;
const MAX_ALIGNED_FLOW = 30;
const MAX_DETAIL = 120;
const MIN_DETAIL = 60;
const MAX_OPERANDS = 4;
const MAX_ORIGINS = 2;
/** The steps whose other inputs matter as much as their object. */
const COMBINING = new Set(['data-join', 'data-bind', 'table', 'webr-opaque']);

export interface StoryOptions extends OverviewOptions {
  readonly coverage: string;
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
  private readonly nameOf: (file: string) => string;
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
    this.nameOf = scriptNames(pipeline);
    this.incoming = groupBy(pipeline.edges, (edge) => edge.to);
    for (const { readBy, writtenBy } of pipeline.files) {
      for (const id of readBy) this.fileVerbs.set(id, 'read');
      for (const id of writtenBy) this.fileVerbs.set(id, 'write');
    }
  }

  tell(): string {
    const { coverage, width } = this.options;
    const shown = this.pipeline.steps.filter((step) => this.isShown(step));
    const overview = new Overview(this.pipeline, this.steps, this.options);
    const parts = [
      ...overview.sections(),
      ...passagesOf(shown).map(({ file, steps }) => this.script(file, steps)),
      [this.tally(shown), printable(coverage)].flatMap((line) => wrapped([[line]], width)),
    ];
    if (parts.flat().length > SCREENFUL) parts.push(overview.headline());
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
      const place = from.file === step.file ? `line ${from.line}` : `${this.nameOf(from.file)}:${from.line}`;
      const words = [edge.binding, edge.assumed && 'presumably', 'from', isHidden && `${from.call}() at`, place];
      return [words.filter(Boolean).join(' ')];
    });
  }

  /** An opaque step that touches a file goes by what it does to it. */
  private fileVerb(step: Step): string | undefined {
    return isOpaque(step) && !this.options.all ? this.fileVerbs.get(step.id) : undefined;
  }

  /** What the step does, and its notes. Where `room` is little, each part is cut to about two lines. */
  private telling(step: Step, room: number): Span[] {
    const limit = Math.max(MIN_DETAIL, Math.min(MAX_DETAIL, Math.floor(1.75 * room)));
    const path = this.fileVerb(step) && step.params.path;
    const detail = path
      ? shorten(paramText(path), limit)
      : detailOf(step, step.kind === 'model-fit' ? MAX_DETAIL : limit);
    const notes = [
      step.evidence === 'assumed' && 'assumed',
      step.dead && 'never runs',
      ...this.origins(step).slice(0, MAX_ORIGINS),
    ].filter(Boolean);
    const note = notes.length > 0 ? `${GAP}[${printable(notes.join('; '))}]` : '';
    return [[printable(shorten(detail, 2 * MAX_DETAIL))], [note, this.options.colors.yellow]];
  }

  private script(file: string, steps: readonly Step[]): string[] {
    const { colors, width } = this.options;
    const rows = steps.map((step) => ({ step, verb: this.fileVerb(step) ?? verbOf(step.kind), flow: this.flow(step) }));
    const lineWidth = widthOf(steps.map(({ line }) => String(line)));
    const verbWidth = widthOf(rows.map(({ verb }) => verb));
    const flowWidth = widthOf(
      rows.map(({ flow }) => flow),
      Math.min(MAX_ALIGNED_FLOW, width / 5),
    );
    const indent = lineWidth + verbWidth + flowWidth + 4 * GAP.length;
    let scope: string | undefined;
    const lines = rows.flatMap(({ step, verb, flow }) => {
      const paint = isOpaque(step) ? colors.dim : step.kind.startsWith('data-') ? colors.cyan : colors.magenta;
      const spans: Span[] = [
        [GAP + String(step.line).padStart(lineWidth) + GAP, colors.dim],
        [verb.padEnd(verbWidth) + GAP, paint],
        [flow.padEnd(flowWidth) + GAP],
        ...this.telling(step, width - indent),
      ];
      const told = wrapped(spans, width, indent);
      // A function without a name is part of the statement around it.
      if (step.within === scope || step.within?.endsWith('()') === false) return told;
      scope = step.within;
      return [colors.dim(scope === undefined ? '  at top level:' : `  in ${printable(scope)}:`), ...told];
    });
    return [colors.bold(printable(file)), ...lines];
  }
}

export const renderStory = (pipeline: Pipeline, options: StoryOptions): string => new Story(pipeline, options).tell();
