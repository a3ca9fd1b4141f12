/** The graph on the page: drawing it, and moving about in it by pointer and keyboard. */
import { groupBy } from '../../../../lattice/multimap.js';
import { type Box, type Diagram, scriptOf } from '../../../pipeline/diagram.js';
import { svg } from '../dom.js';
import type { Caption } from './captions.js';
import { drawArrow, drawArrowHead, drawBox, drawCollapser, drawFrame } from './drawing.js';
import { type Area, layOut, type Layout } from './layout.js';
import type { Report } from '../report.js';
import { Viewport } from './viewport.js';

const PAN_STEP = 80;
export const ZOOM_STEP = 1.25;
const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Target {
  readonly element: SVGGElement;
  readonly area: Area;
  readonly act: () => void;
  readonly key?: string;
  readonly box?: Box;
}

export interface CanvasEvents {
  choose(box: Box): void;
  collapse(script: string): void;
}

export class Canvas {
  private readonly content = svg('g');
  readonly element = svg(
    'svg',
    {
      class: 'canvas',
      tabindex: 0,
      role: 'application',
      'aria-label': 'Pipeline graph. Arrow keys move between boxes, Enter chooses one.',
    },
    drawArrowHead(),
    this.content,
  );
  readonly viewport = new Viewport(this.element, this.content);
  private layout?: Layout;
  private targets: Target[] = [];
  private arrows: { readonly element: Element; readonly ends: readonly string[] }[] = [];

  constructor(
    private readonly report: Report,
    private readonly events: CanvasEvents,
  ) {
    this.element.addEventListener('keydown', (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.onKey(event)) event.preventDefault();
    });
  }

  async draw(diagram: Diagram, captionOf: (box: Box) => Caption): Promise<void> {
    const layout = await layOut(diagram, this.viewport.room);
    const hadFocus = this.element.contains(document.activeElement);
    this.layout = layout;
    this.arrows = layout.arrows.map((arrow) => ({ element: drawArrow(arrow), ends: [arrow.from, arrow.to] }));
    this.targets = [
      ...layout.boxes.map(({ key, box, area }) => {
        return {
          key,
          box,
          area,
          element: drawBox(captionOf(box), area),
          act: () => this.events.choose(box),
        };
      }),
      ...layout.frames.map(({ script, area }) => ({
        element: drawCollapser(script, area),
        area: { ...area, x: area.x + area.width - 30, width: 20, height: 20 },
        act: () => this.events.collapse(script),
      })),
    ];
    for (const { element, act } of this.targets) element.addEventListener('click', act);
    const frames = layout.frames.map(({ script, area }) => drawFrame(this.report.shortName(script), area));
    const layers = [frames, this.arrows.map(({ element }) => element), this.targets.map(({ element }) => element)];
    this.content.replaceChildren(...layers.map((layer) => svg('g', {}, layer)));
    if (hadFocus) this.element.focus();
  }

  fit(): void {
    if (this.layout) this.viewport.fit({ ...this.layout, x: 0, y: 0 });
  }

  /** Shows the graph, or one script's frame: all of it if it can be read so, else the part around the selection or the start. */
  settle(script?: string): void {
    if (!this.layout) return;
    const frame = this.layout.frames.find((other) => other.script === script);
    const inFrame = this.targets.find(({ box }) => box && frame && scriptOf(box) === script);
    const area = frame?.area ?? { ...this.layout, x: 0, y: 0 };
    this.viewport.settle(area, (inFrame ?? this.startingPoint())?.area ?? area);
  }

  /** Gives the boxes that pass the test a class, and takes it from the rest. The same for their arrows. */
  mark(name: 'selected' | 'match', test: (box: Box) => boolean): void {
    const keys = new Set(this.targets.flatMap(({ key, box }) => (box && test(box) ? [key] : [])));
    for (const { element, key } of this.targets) element.classList.toggle(name, keys.has(key));
    for (const { element, ends } of this.arrows)
      element.classList.toggle(
        name,
        ends.some((end) => keys.has(end)),
      );
  }

  /** Moves to the first box that passes the test, if there is one. */
  bring(test: (box: Box) => boolean): boolean {
    const target = this.targets.find(({ box }) => box && test(box));
    if (target) this.viewport.bring(target.area);
    return target !== undefined;
  }

  private onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const current = this.targets.find(({ element }) => element === document.activeElement);
    const direction = DIRECTIONS[key];
    if (direction && shiftKey) this.viewport.pan(-direction[0] * PAN_STEP, -direction[1] * PAN_STEP);
    else if (direction) this.focus(current ? this.nearest(current.area, direction) : this.startingPoint());
    else if (key === '+' || key === '=') this.viewport.zoom(ZOOM_STEP);
    else if (key === '-') this.viewport.zoom(1 / ZOOM_STEP);
    else if (key === '0') this.fit();
    else if (current && (key === 'Enter' || key === ' ')) current.act();
    else return false;
    return true;
  }

  /** The selection, or else the box with the most arrows, around which there is most to see. */
  private startingPoint(): Target | undefined {
    const byEnd = groupBy(
      this.arrows.flatMap(({ ends }) => ends),
      (key): string | undefined => key,
    );
    const degree = ({ key }: Target): number => byEnd.get(key)?.length ?? 0;
    const selected = this.targets.find(({ element }) => element.classList.contains('selected'));
    return selected ?? this.targets.toSorted((a, b) => degree(b) - degree(a))[0];
  }

  private focus(target: Target | undefined): void {
    if (!target) return;
    target.element.focus({ preventScroll: true });
    this.viewport.bring(target.area);
  }

  /** The closest target in a direction; distance to the side counts double. */
  private nearest(from: Area, [dx, dy]: readonly [number, number]): Target | undefined {
    const costs = this.targets.flatMap((target) => {
      const [x, y] = [target.area.x - from.x, target.area.y - from.y];
      const ahead = x * dx + y * dy;
      return ahead > 1 ? [{ target, cost: ahead + 2 * Math.abs(x * dy + y * dx) }] : [];
    });
    return costs.sort((a, b) => a.cost - b.cost)[0]?.target;
  }
}
