/** Which part of the pipeline the graph shows, and the controls that change it. */
import type { Pipeline } from '../../../../src/recognizer/pipeline.js';
import { type Box, type Diagram, diagramOf, stepsOf } from '../../../pipeline/diagram.js';
import { collapseScripts, foldRuns, foldSiblings, withoutFilesBetweenScripts } from '../../../pipeline/fold.js';
import { isOpaque } from '../../../pipeline/labels.js';
import { type Address, itemsOf, joined, subjectOf } from '../address.js';
import { button, html, link, span } from '../dom.js';
import type { Flow } from '../flow.js';
import { Search } from '../lists/search.js';
import type { Report } from '../report.js';
import { Canvas, ZOOM_STEP } from './canvas.js';
import { captionOf } from './captions.js';

/** With more boxes than this, several scripts start as one box each. */
const MAX_OPEN_BOXES = 45;
/** With more boxes than this, a run of steps is folded even if they are of several kinds. */
const MAX_PLAIN_BOXES = 18;
/** Up to this many boxes, a lineage or an unfolded graph has all its scripts open. */
const MAX_DETAILED_BOXES = 300;
/** With more scripts and files than this, a file is drawn only beside an open script. */
const MAX_OUTLINE_BOXES = 16;
/** The layout of more boxes than this would hold the page up. */
const MAX_BOXES = 1200;

const LEGEND = {
  file: 'file',
  data: 'data step',
  restricts: 'can drop rows',
  model: 'model',
  table: 'table',
  figure: 'figure',
  assumed: 'assumed',
};

function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): HTMLElement {
  const input = html('input', { type: 'checkbox' });
  input.checked = checked;
  input.addEventListener('change', () => change(input.checked));
  return html('label', {}, input, label);
}

const scopeOf = ({ result, trace }: Address): Address => ({ result, trace });

export class GraphView {
  readonly element: HTMLElement;
  private readonly canvas: Canvas;
  private readonly heading = html('div', { class: 'heading' });
  private readonly message = html('p', { class: 'message', role: 'status' });
  private readonly unfolder = button({}, () => this.unfold(), 'Unfold');
  private address?: Address;
  /** The scripts that the reader has opened or collapsed. */
  private readonly opened = new Map<string, boolean>();
  private readonly apart = new Set<string>();
  private folds = true;
  private showsOpaque: boolean;
  private drawing = Promise.resolve();

  constructor(
    private readonly report: Report,
    private readonly go: (link: Address) => void,
  ) {
    this.showsOpaque = report.overview.showsOpaque;
    this.canvas = new Canvas(report, {
      choose: (box) => this.choose(box),
      collapse: (script) => this.open(script, false),
    });
    const legend = Object.entries(LEGEND).map(([look, label]) => span('', span(`swatch ${look}`), label));
    this.element = html(
      'div',
      { class: 'graph' },
      html('div', { class: 'toolbar' }, this.heading, this.controls()),
      this.message,
      this.canvas.element,
      html('div', { class: 'legend' }, legend),
    );
  }

  show(address: Address): Promise<void> {
    const before = this.address;
    this.address = address;
    this.unfolder.hidden = this.chosen().length < 2;
    if (!before || subjectOf(scopeOf(before)) !== subjectOf(scopeOf(address))) {
      this.entitle(address);
      this.opened.clear();
      this.redraw();
    }
    this.enqueue(async (flow) => {
      this.mark();
      if (!before || subjectOf(before) !== subjectOf(address)) await this.bringChosen(flow);
    });
    return this.drawing;
  }

  private controls(): HTMLElement {
    const { viewport } = this.canvas;
    return html(
      'div',
      { class: 'controls' },
      checkbox('Fold like steps', this.folds, (checked) => {
        this.folds = checked;
        this.apart.clear();
        this.redraw();
      }),
      checkbox('Opaque steps', this.showsOpaque, (checked) => {
        this.showsOpaque = checked;
        this.redraw();
      }),
      button({ 'aria-label': 'Zoom out' }, () => viewport.zoom(1 / ZOOM_STEP), '−'),
      button({ 'aria-label': 'Zoom in' }, () => viewport.zoom(ZOOM_STEP), '+'),
      button({}, () => this.canvas.fit(), 'Fit'),
      this.unfolder,
    );
  }

  private entitle({ result, trace }: Address): void {
    const title = trace ? 'the chosen steps' : this.report.result(result)?.title;
    if (title === undefined) this.heading.replaceChildren(span('name', 'Whole project'));
    else this.heading.replaceChildren(link({}, '← Whole project'), span('name', `What leads to ${title}`));
  }

  /** The steps that the graph leads to; none for the whole project. */
  private ends(): string[] {
    return itemsOf(this.address?.trace ?? this.report.result(this.address?.result)?.step);
  }

  /** Ids of steps, or paths of files. */
  private chosen(): string[] {
    const named = this.address?.file ?? this.address?.step;
    return named === undefined ? this.ends() : itemsOf(named);
  }

  private holdsChosen(): (box: Box) => boolean {
    const chosen = new Set(this.chosen());
    return (box) =>
      box.type === 'files'
        ? box.files.some(({ path }) => chosen.has(path))
        : box.type === 'steps' && box.steps.some(({ id }) => chosen.has(id));
  }

  private mark(): void {
    const search = new Search(this.address?.q);
    const matches = (box: Box): boolean =>
      box.type === 'files'
        ? box.files.some((file) => search.matchesFile(file))
        : box.steps.some((step) => search.matchesStep(step));
    this.element.classList.toggle('searching', !search.isEmpty);
    this.canvas.mark('match', (box) => !search.isEmpty && matches(box));
    this.canvas.mark('selected', this.holdsChosen());
  }

  /** Opens a script if need be: the step's own, or one that touches the file. */
  private async bringChosen(flow: Flow): Promise<void> {
    const [name] = this.chosen();
    if (name === undefined || this.canvas.bring(this.holdsChosen())) return;
    const file = this.report.file(name);
    const [step] = flow.steps(file ? [...file.writtenBy, ...file.readBy] : [name]);
    if (!step || (!file && isOpaque(step) && !this.showsOpaque)) return;
    this.opened.set(step.file, true);
    await this.draw(flow);
    this.canvas.settle();
  }

  private choose(box: Box): void {
    if (box.type === 'script') {
      this.open(box.script, true);
      return;
    }
    const scope = scopeOf(this.address ?? {});
    if (box.type === 'files') {
      this.go({ ...scope, file: joined(box.files.map(({ path }) => path)) });
      return;
    }
    const ids = stepsOf(box).map(({ id }) => id);
    const results = ids.flatMap((id) => this.report.resultsAt(id)).map((result) => this.report.listedFor(result));
    const [only, ...others] = new Set(results);
    this.go(only && others.length === 0 ? { result: only.id } : { ...scope, step: joined(ids) });
  }

  private unfold(): void {
    for (const name of this.chosen()) this.apart.add(name);
    this.redraw();
  }

  private open(script: string, open: boolean): void {
    this.opened.set(script, open);
    this.redraw(script);
  }

  private diagram(pipeline: Pipeline, isDetailed: boolean): Diagram {
    const whole = diagramOf(pipeline, this.showsOpaque);
    const folding = { apart: this.apart, mixKinds: whole.order > MAX_PLAIN_BOXES };
    const withSiblings = (diagram: Diagram): Diagram => (this.folds ? foldSiblings(diagram, folding) : diagram);
    const folded = withSiblings(this.folds ? foldRuns(whole, folding) : whole);
    const startsOpen =
      this.report.overview.scripts.length === 1 || folded.order <= (isDetailed ? MAX_DETAILED_BOXES : MAX_OPEN_BOXES);
    const collapsed = withSiblings(collapseScripts(folded, (script) => !(this.opened.get(script) ?? startsOpen)));
    const outline = collapsed.filterNodes((_key, { type }) => type !== 'steps');
    return outline.length > MAX_OUTLINE_BOXES ? withoutFilesBetweenScripts(collapsed) : collapsed;
  }

  /** Layouts take turns, and the first screen is painted before any. */
  private enqueue(task: (flow: Flow) => Promise<void>): void {
    this.element.classList.add('drawing');
    const drawing = this.drawing
      .then(() => new Promise((resolve) => setTimeout(resolve, 20)))
      .then(async () => task(await this.report.flow()))
      .catch((error: unknown) => {
        this.message.textContent = `This graph could not be laid out (${String(error)}).`;
      })
      .finally(() => this.element.classList.toggle('drawing', this.drawing !== drawing));
    this.drawing = drawing;
  }

  private redraw(script?: string): void {
    this.enqueue(async (flow) => {
      await this.draw(flow);
      this.canvas.settle(script);
    });
  }

  private async draw(flow: Flow): Promise<void> {
    const ends = this.ends();
    const diagram = this.diagram(
      ends.length > 0 ? flow.leadingTo(ends) : flow.pipeline,
      ends.length > 0 || !this.folds,
    );
    this.message.textContent = diagram.order === 0 ? 'No data steps were found.' : '';
    if (diagram.order > MAX_BOXES) {
      this.message.textContent = `${diagram.order} boxes are too many to draw. Choose a result to see what leads to it.`;
      diagram.clear();
    }
    await this.canvas.draw(diagram, (box) => captionOf(this.report, flow, box));
    this.mark();
  }
}
