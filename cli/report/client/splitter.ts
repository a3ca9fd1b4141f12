/** The handle at a pane's right edge, which sets its width by pointer or arrow keys. */
import { html } from './dom.js';

const KEY_STEP = 40;
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP };

/** The style sheet reads the width from `property`, and keeps it within what leaves the other panes room. */
export function splitter(pane: HTMLElement, property: string, label: string): HTMLElement {
  const handle = html('div', { class: 'splitter', role: 'separator', tabindex: 0, 'aria-label': label });
  const resize = (width: number): void => pane.parentElement?.style.setProperty(property, `${Math.max(0, width)}px`);
  handle.ariaOrientation = 'vertical';
  handle.ariaValueNow = '0';
  new ResizeObserver(() => {
    handle.ariaValueNow = String(Math.round((100 * pane.offsetWidth) / innerWidth));
  }).observe(pane);
  handle.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener('pointermove', ({ pointerId, clientX }) => {
    if (handle.hasPointerCapture(pointerId)) resize(clientX - pane.getBoundingClientRect().left);
  });
  handle.addEventListener('keydown', ({ key }) => {
    const step = STEPS[key];
    if (step) resize(pane.offsetWidth + step);
  });
  return handle;
}
