/** The models, tables, figures and files that a program makes, each time that it makes one. */
import { findField, FIT_DATA, groupBy, sureClasses } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { FileAccess } from '../interpreter/facts.js';
import { isStatement } from '../interpreter/state/syntax-facts.js';
import { callOf, type Making } from '../interpreter/trace.js';
import { appetiteOf } from '../models/operations/draw.js';
import type { StepKind } from '../models/step.js';
import type { AnalysisRun } from '../program/run.js';
import { addSteps, type Steps } from '../recognizer/cut.js';
import type { Draft } from '../recognizer/draft.js';
import { direct, type Need, type Needs } from './needs.js';
import { calleeName, isWithin } from '../flowr/walk.js';
import { assumedWrite, FIGURE_FILE, TABLE_FILE } from './assumed-writes.js';
import { isCallWith } from '../models/traits.js';

export type ResultKind = 'model' | 'table' | 'figure' | 'data';

export interface Result {
  readonly kind: ResultKind;
  readonly node: Expr;
  /** The statement or pipe stage whose lines it takes. */
  readonly anchor: Expr;
  readonly step?: Draft;
  /** Absent in code that the analysis had no budget to follow. */
  readonly making?: Making;
  /** What it shows besides: the additions to a plot, the output that a sink catches, the plot that is saved last. */
  readonly shown: Making[];
  /** The calls that open its device or sink. */
  readonly settings: Making[];
  readonly writes: readonly FileAccess[];
  /** Why it is not known what it shows. */
  doubt?: string;
}

const KINDS: Partial<Record<StepKind, ResultKind>> = { 'model-fit': 'model', table: 'table', plot: 'figure' };

function kindOfFile(writes: readonly FileAccess[]): ResultKind {
  const path = writes[0]?.path?.text ?? '';
  if (FIGURE_FILE.test(path)) return 'figure';
  return TABLE_FILE.test(path) ? 'table' : 'data';
}

export const isPlotObject = ({ shape }: Making): boolean =>
  shape.kind === 'object' && sureClasses(shape).some((name) => name === 'ggplot' || name === 'trellis');

const hasEffect = ({ row }: Making, effect: 'prints' | 'invisible' | 'reads'): boolean =>
  row?.model.effects?.includes(effect) === true;

/** A call that is neither modelled nor used for its value may print or draw anything. */
const mayShow = (making: Making): boolean => making.isUnknown && isStatement(making.node);

export const isPrinted = (making: Making): boolean =>
  hasEffect(making, 'prints') ||
  (making.isTopLevel && !hasEffect(making, 'invisible') && making.shape.kind !== 'null' && making.files.size === 0);

/** What is printed may be a plot whose class is not known. */
const mayDraw = (making: Making): boolean => mayShow(making) || (isPrinted(making) && making.shape.kind === 'unknown');

/** Follows the makings in their order, with R's open devices and sinks. */
class Outputs {
  readonly results: Result[] = [];
  private readonly devices: { readonly opening: Making; isUsed: boolean }[] = [];
  private readonly sinks: Result[] = [];
  private page?: Result;
  private lastPlot?: Making;

  constructor(
    private readonly run: AnalysisRun,
    private readonly steps: Steps,
  ) {}

  private add(
    kind: ResultKind,
    making: Making,
    step: Draft | undefined,
    opening?: Making,
    assumed?: FileAccess,
  ): Result {
    const { node, files } = making;
    const writes = [...(assumed ? [assumed] : files.keys()), ...(opening?.files.keys() ?? [])];
    const anchor = step?.anchor ?? this.steps.linker.ownerOf(node)?.anchor ?? node;
    const result = { kind, node, anchor, step, making, shown: [], settings: opening ? [opening] : [], writes };
    this.results.push(result);
    return result;
  }

  private draw(making: Making, step: Draft | undefined): void {
    const device = this.devices.at(-1);
    // In `print(ggplot(...))`, the plot and its printing are one figure.
    const last = this.results.at(-1);
    const inner = last?.kind === 'figure' && last.writes.length === 0 ? last : undefined;
    const isSame = !step && inner !== undefined && isWithin(inner.node, making.node);
    if (isSame) this.results.pop();
    if (device) device.isUsed = true;
    this.page =
      isSame && inner.making
        ? this.add('figure', inner.making, inner.step, device?.opening)
        : this.add('figure', making, step, device?.opening);
  }

  private close(): void {
    const device = this.devices.pop();
    if (device && !device.isUsed && device.opening.files.size > 0)
      this.add('figure', device.opening, undefined).doubt = 'nothing is seen to be drawn to this file';
    this.page = undefined;
  }

  private save(making: Making, step: Draft | undefined): void {
    const result = this.add('figure', making, step);
    // The next `dev.off()` closes the copy.
    if (isCallWith(making.node, 'opens a device')) this.devices.push({ opening: making, isUsed: true });
    if (step?.subject && making.row?.package !== 'grDevices') return;
    const copiesPage = making.row?.package === 'grDevices' && this.page?.making;
    const shown = copiesPage ? [copiesPage, ...(this.page?.shown ?? [])] : this.lastPlot && [this.lastPlot];
    if (shown) result.shown.push(...shown);
    else result.doubt = 'it is not known which plot is the last';
  }

  private visitGraphics(making: Making, step: Draft | undefined): boolean {
    const part = making.row?.model.step?.figure;
    const isPlot = step?.kind === 'plot';
    if (part === 'opens') this.devices.push({ opening: making, isUsed: false });
    else if (part === 'closes') this.close();
    else if (part === 'saves') this.save(making, step);
    else if (part === 'adds') this.page?.shown.push(making);
    else if (isPlotObject(making) && !(isPrinted(making) && (isPlot || this.devices.length > 0))) {
      if (isPlot) this.add('figure', making, step);
    } else if (isPlot && making.files.size > 0) this.add('figure', making, step);
    else if (isPlot || isPlotObject(making) || (this.devices.length > 0 && mayDraw(making))) this.draw(making, step);
    else return false;
    if (isPlotObject(making)) this.lastPlot = making;
    return true;
  }

  visit(making: Making): void {
    const step = this.steps.stepsAt.get(making.node)?.at(-1);
    const assumed = step?.kind === 'model-fit' ? undefined : assumedWrite(this.run, making);
    if (assumed) {
      const isFigure = /widget|plot/i.test(calleeName(making.node) ?? '');
      this.add(isFigure ? 'figure' : kindOfFile([assumed]), making, step, undefined, assumed).doubt =
        'the function has no model, and only seems to write this file';
      return;
    }
    if (this.visitGraphics(making, step?.kind === 'webr-opaque' ? undefined : step)) return;
    const writes = [...making.files.keys()];
    if (making.row?.model.step?.diverts) {
      if (writes.length > 0) this.sinks.push(this.add('table', making, undefined));
      else this.sinks.pop();
      return;
    }
    const kind = step && KINDS[step.kind];
    // A copy, a download or what is unpacked is an input under another name.
    if (kind ?? (writes.length > 0 && !hasEffect(making, 'reads'))) this.add(kind ?? kindOfFile(writes), making, step);
    if (writes.length === 0 && (kind === 'table' || isPrinted(making) || mayShow(making)))
      this.sinks.at(-1)?.shown.push(making);
  }

  finish(): Result[] {
    while (this.devices.length > 0) this.close();
    return this.results;
  }
}

/** Steps that a run has reached, and had no budget to follow. */
function unfollowed({ facts }: AnalysisRun, { drafts }: Steps, made: ReadonlySet<Expr>): Result[] {
  const entered = new Set(facts.runs.flatMap(({ functions }) => [...functions]));
  const accesses = groupBy(facts.files, ({ node }) => node);
  return drafts.flatMap((step) => {
    const { node, anchor, place } = step;
    const kind = step.kind === 'data-save' ? 'data' : KINDS[step.kind];
    if (!kind || made.has(node) || !facts.shapeOf(node) || (place.function && !entered.has(place.function))) return [];
    const writes = (accesses.get(node) ?? []).filter(({ access }) => access === 'write');
    return { kind, node, anchor, step, shown: [], settings: [], writes, doubt: 'this code could not be followed' };
  });
}

/** In the order in which they are made. */
export function resultsOf(run: AnalysisRun): Result[] {
  const steps = run.graph.part(addSteps, run);
  const makings = run.makings();
  const followed = [...groupBy(makings, ({ process }) => process).values()].flatMap((own) => {
    const outputs = new Outputs(run, steps);
    for (const making of own) outputs.visit(making);
    return outputs.finish();
  });
  return [...followed, ...unfollowed(run, steps, new Set(makings.map(({ node }) => node)))];
}

/** A fit of `glm` holds all of its table, also the columns that it has not used. */
function savesDataOfFit({ row, value }: Making): boolean {
  const saved = row?.model.step?.kind === 'data-save' ? callOf(value)?.circumstances?.args[0]?.shape : undefined;
  return saved?.kind === 'model' && findField(saved.fields, 'data') !== undefined;
}

/** A plot that is built in pieces holds its tables whole, and shows the columns that it names. */
export function needsOfMaking({ parts }: Needs, making: Making): Need[] {
  const { value, shape, files } = making;
  const stored = savesDataOfFit(making) ? [parts.whole, parts.of(FIT_DATA)] : [parts.whole];
  if (files.size > 0) return [...files.values()].flatMap((contents) => stored.map((part) => direct(contents, part)));
  const shown = appetiteOf(shape).reads?.map((name) => parts.of(name));
  return (shown ? [parts.rows, ...shown] : [parts.whole]).map((part) => direct(value, part));
}

export const makingsOf = ({ making, shown }: Result): Making[] => (making ? [making, ...shown] : shown);

export function needsOfResult(needs: Needs, result: Result): Need[] {
  const makings = makingsOf(result);
  const around = [...makings.map(({ circumstances }) => circumstances), ...result.settings.map(({ value }) => value)];
  return [
    ...makings.flatMap((making) => needsOfMaking(needs, making)),
    ...around.map((trace): Need => ({ trace, part: needs.parts.whole, how: 'indirect' })),
  ];
}
