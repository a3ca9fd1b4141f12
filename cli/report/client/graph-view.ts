/** Which part of the pipeline the graph shows, and the controls that change it. */
import { restrictTo } from '../../../src/recognizer/graph.js';
import type { Step } from '../../../src/recognizer/pipeline.js';
import { type Box, type Diagram, diagramOf, stepsOf } from '../../pipeline/diagram.js';
import { collapseScripts, foldRuns, foldSiblings, withoutFilesBetweenScripts } from '../../pipeline/fold.js';
import { isOpaque } from '../../pipeline/labels.js';
import { Canvas, ZOOM_STEP } from './canvas.js';
import { button, html, span } from './dom.js';
import type { Report } from './report.js';

/** With more boxes than this, several scripts start as one box each. */
const MAX_OPEN_BOXES = 45;
/** With more boxes than this, a run of steps is folded even if they are of several kinds. */
const MAX_PLAIN_BOXES = 18;
/** Up to this many boxes, a lineage or an unfolded graph has all its scripts open. */
const MAX_DETAILED_BOXES = 300;
/** With more scripts and files than this, a file is drawn only beside an open script. */
const MAX_OUTLINE_BOXES = 60;
/** The layout of more boxes than this would hold the page up. */
const MAX_BOXES = 1200;

type Test = (box: Box) => boolean;

function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): HTMLElement {
  const input = html('input', { type: 'checkbox' });
  input.checked = checked;
  input.addEventListener('change', () => change(input.checked));
  return html('label', {}, input, label);
}

const legend = (): HTMLElement =>
  html(
    'div',
    { class: 'legend' },
    Object.entries({
      file: 'file',
      data: 'data step',
      restricts: 'can drop rows',
      model: 'model',
      table: 'table',
      plot: 'figure',
      assumed: 'assumed',
    }).map(([look, label]) => span('', span(`swatch ${look}`), label)),
  );

export class GraphView {
  readonly element: HTMLElement;
  private readonly canvas: Canvas;
  private readonly heading = html('div', { class: 'heading' });
  private readonly message = html('p', { class: 'message', role: 'status' });
  private lineage?: ReadonlySet<string>;
  /** The scripts that the user has opened or collapsed. */
  private readonly opened = new Map<string, boolean>();
  private readonly apart = new Set<string>();
  private folds = true;
  private showsOpaque: boolean;
  private readonly marks: Record<'selected' | 'match', Test> = { selected: () => false, match: () => false };
  private drawing = Promise.resolve();

  constructor(
    private readonly report: Report,
    choose: (box: Box) => void,
  ) {
    this.showsOpaque = report.data.all;
    this.canvas = new Canvas(report, {
      choose: (box) => (box.type === 'script' ? this.open(box.script, true) : choose(box)),
      collapse: (script) => this.open(script, false),
    });
    const { viewport } = this.canvas;
    const toolbar = html(
      'div',
      { class: 'toolbar' },
      this.heading,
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
    );
    this.element = html(
      'section',
      { class: 'graph', 'aria-label': 'Graph' },
      toolbar,
      this.message,
      this.canvas.element,
      legend(),
    );
  }

  /** Shows only these steps; without any, the whole project. */
  show(heading: readonly Node[], steps?: readonly Step[]): void {
    this.heading.replaceChildren(...heading);
    this.lineage = steps && new Set(steps.map(({ id }) => id));
    this.opened.clear();
    this.redraw();
  }

  mark(name: 'selected' | 'match', test: Test): void {
    this.marks[name] = test;
    this.canvas.mark(name, test);
  }

  get isLineage(): boolean {
    return this.lineage !== undefined;
  }

  shows(test: Test): boolean {
    return this.canvas.has(test);
  }

  includes(step: Step): boolean {
    return this.lineage?.has(step.id) ?? true;
  }

  /** Moves to a step, opening its script if need be. */
  bring(step: Step): void {
    const holds: Test = (box) => box.type === 'steps' && stepsOf(box).includes(step);
    void this.drawing.then(() => {
      if (this.canvas.bring(holds) || (isOpaque(step) && !this.showsOpaque)) return;
      this.opened.set(step.file, true);
      this.redraw(() => this.canvas.bring(holds));
    });
  }

  bringBox(test: Test): void {
    void this.drawing.then(() => this.canvas.bring(test));
  }

  /** Takes steps or files, by id or path, out of their folded box. */
  unfold(names: readonly string[]): void {
    for (const name of names) this.apart.add(name);
    this.redraw(() => this.canvas.bring(this.marks.selected));
  }

  private open(script: string, open: boolean): void {
    this.opened.set(script, open);
    this.redraw(() => this.canvas.settle(script));
  }

  private diagram(): Diagram {
    const { pipeline, sources } = this.report.data;
    const whole = diagramOf(this.lineage ? restrictTo(pipeline, this.lineage) : pipeline, this.showsOpaque);
    const folding = { apart: this.apart, mixKinds: whole.order > MAX_PLAIN_BOXES };
    const withSiblings = (diagram: Diagram): Diagram => (this.folds ? foldSiblings(diagram, folding) : diagram);
    const folded = withSiblings(this.folds ? foldRuns(whole, folding) : whole);
    const startsOpen =
      sources.length === 1 || folded.order <= (this.lineage || !this.folds ? MAX_DETAILED_BOXES : MAX_OPEN_BOXES);
    const collapsed = withSiblings(collapseScripts(folded, (script) => !(this.opened.get(script) ?? startsOpen)));
    const outline = collapsed.filterNodes((_key, { type }) => type !== 'steps');
    return outline.length > MAX_OUTLINE_BOXES ? withoutFilesBetweenScripts(collapsed) : collapsed;
  }

  private redraw(place: () => unknown = () => this.canvas.settle()): void {
    this.element.setAttribute('aria-busy', 'true');
    const drawing = this.drawing
      // The layout blocks the page, which first gets a moment to show that it is busy.
      .then(() => new Promise((resolve) => setTimeout(resolve, 20)))
      .then(() => this.draw(place))
      .catch((error: unknown) => {
        this.message.textContent = `This graph could not be laid out (${String(error)}). Choose a result to see its lineage.`;
      })
      .finally(() => this.element.setAttribute('aria-busy', String(this.drawing !== drawing)));
    this.drawing = drawing;
  }

  private async draw(place: () => unknown): Promise<void> {
    const diagram = this.diagram();
    this.message.textContent = diagram.order === 0 ? 'No data steps were found.' : '';
    if (diagram.order > MAX_BOXES) {
      this.message.textContent = `${diagram.order} boxes are too many to draw. Choose a result or a file to see its lineage.`;
      diagram.clear();
    }
    await this.canvas.draw(diagram);
    this.canvas.mark('selected', this.marks.selected);
    this.canvas.mark('match', this.marks.match);
    place();
  }
}
