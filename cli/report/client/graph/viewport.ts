/** Pan and zoom. */
import { type Area, scaleToFit, type Size } from './layout.js';

const [MIN_SCALE, MAX_SCALE] = [0.02, 2.5];
/** Below this, the writing on a box cannot be read. */
const LEGIBLE = 0.85;
const MARGIN = 16;
const DRAG_THRESHOLD = 4;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export class Viewport {
  private x = 0;
  private y = 0;
  private scale = 1;
  /** The frame's width when the content was last placed. */
  private width = 0;

  constructor(
    private readonly frame: SVGSVGElement,
    private readonly content: SVGGElement,
  ) {
    frame.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    frame.addEventListener('pointerdown', (event) => this.drag(event));
    new ResizeObserver(() => this.keepMiddle()).observe(frame);
  }

  get room(): Size {
    return {
      width: Math.max(1, this.frame.clientWidth - 2 * MARGIN),
      height: Math.max(1, this.frame.clientHeight - 2 * MARGIN),
    };
  }

  pan(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
    this.content.setAttribute('transform', `translate(${this.x} ${this.y}) scale(${this.scale})`);
  }

  /** The point given, by default the middle, stays where it is. */
  zoom(factor: number, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2): void {
    const change = clamp(this.scale * factor, MIN_SCALE, MAX_SCALE) / this.scale;
    this.scale *= change;
    this.pan((x - this.x) * (1 - change), (y - this.y) * (1 - change));
  }

  fit(area: Area): void {
    this.scale = clamp(scaleToFit(area, this.room), MIN_SCALE, 1);
    this.centre(area);
  }

  /** Fits the area, unless that makes it too small; then shows as much of it as there is room for around `focus`. */
  settle(area: Area, focus: Area): void {
    this.fit(area);
    if (this.scale >= LEGIBLE) return;
    this.scale = LEGIBLE;
    const [width, height] = [
      Math.min(area.width, this.room.width / LEGIBLE),
      Math.min(area.height, this.room.height / LEGIBLE),
    ];
    const x = clamp(focus.x + (focus.width - width) / 2, area.x, area.x + area.width - width);
    const y = clamp(focus.y + (focus.height - height) / 2, area.y, area.y + area.height - height);
    this.centre({ x, y, width, height });
  }

  /** Brings a box into sight, at a size that can be read. */
  bring(area: Area): void {
    const [left, top] = [this.x + area.x * this.scale, this.y + area.y * this.scale];
    const [right, bottom] = [left + area.width * this.scale, top + area.height * this.scale];
    const inSight = left >= 0 && top >= 0 && right <= this.frame.clientWidth && bottom <= this.frame.clientHeight;
    if (inSight && this.scale >= LEGIBLE) return;
    this.scale = Math.max(this.scale, LEGIBLE);
    this.centre(area);
  }

  private keepMiddle(): void {
    const { clientWidth } = this.frame;
    if (clientWidth === 0) return;
    this.pan((clientWidth - this.width) / 2, 0);
    this.width = clientWidth;
  }

  private centre({ x, y, width, height }: Area): void {
    this.width = this.frame.clientWidth;
    this.x = this.frame.clientWidth / 2 - (x + width / 2) * this.scale;
    this.y = this.frame.clientHeight / 2 - (y + height / 2) * this.scale;
    this.pan(0, 0);
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { left, top } = this.frame.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), event.clientX - left, event.clientY - top);
  }

  private drag(start: PointerEvent): void {
    if (start.button !== 0) return;
    const dragging = new AbortController();
    let last = start;
    const move = (event: PointerEvent): void => {
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (last === start && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
      // With the pointer captured, the end of a drag is no click on a box.
      this.frame.setPointerCapture(event.pointerId);
      this.pan(dx, dy);
      last = event;
    };
    window.addEventListener('pointermove', move, { signal: dragging.signal });
    for (const end of ['pointerup', 'pointercancel']) {
      window.addEventListener(end, () => dragging.abort(), { signal: dragging.signal });
    }
  }
}
