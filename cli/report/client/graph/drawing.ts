/** The SVG elements of a laid-out diagram. */
import { shorten } from '../../../../lattice/text.js';
import type { Caption } from './captions.js';
import { classes, svg } from '../dom.js';
import type { Area, Layout } from './layout.js';

const PADDING = 10;
/** The width of a character in each of the box's monospaced fonts. */
const [TITLE_EM, DETAIL_EM, CORNER_EM] = [7.3, 6.7, 6.7];

export function drawBox({ tag, title, detail, corner, look }: Caption, { x, y, width, height }: Area): SVGGElement {
  const inner = width - 2 * PADDING;
  const room = Math.floor((inner - corner.length * CORNER_EM) / TITLE_EM) - tag.length - (tag ? 2 : 1);
  const label = [tag, title, detail, corner].filter(Boolean).join(' · ');
  const rx = look.startsWith('file') ? 14 : 5;
  return svg(
    'g',
    { class: `box ${look}`, transform: `translate(${x} ${y})`, role: 'button', tabindex: -1 },
    svg('title', {}, shorten(label, 600)),
    look.includes('folded') && svg('rect', { class: 'shadow', x: 3, y: 3, width, height, rx }),
    svg('rect', { class: 'face', width, height, rx }),
    look.includes('restricts') && svg('rect', { class: 'restriction', x: 1, y: 5, width: 3.5, height: height - 10 }),
    svg(
      'text',
      { x: PADDING, y: 19, class: 'title' },
      svg('tspan', { class: 'tag' }, tag && `${tag} `),
      room > 1 && shorten(title, room),
    ),
    svg('text', { x: width - PADDING, y: 18, class: 'corner' }, corner),
    svg('text', { x: PADDING, y: 36, class: 'detail' }, shorten(detail, Math.floor(inner / DETAIL_EM))),
  );
}

export function drawFrame(name: string, { x, y, width, height }: Area): SVGGElement {
  return svg(
    'g',
    { class: 'frame', transform: `translate(${x} ${y})` },
    svg('rect', { width, height, rx: 8 }),
    svg('text', { x: 14, y: 22 }, shorten(name, Math.floor((width - 50) / TITLE_EM)), svg('title', {}, name)),
  );
}

/** The control in a frame's corner that makes one box of the script. */
export function drawCollapser(name: string, { x, y, width }: Area): SVGGElement {
  return svg(
    'g',
    {
      class: 'collapser',
      transform: `translate(${x + width - 30} ${y + 7})`,
      role: 'button',
      tabindex: -1,
      'aria-label': `Collapse ${name}`,
    },
    svg('title', {}, 'Collapse this script'),
    svg('rect', { width: 20, height: 20, rx: 4 }),
    svg('path', { d: 'M5 10h10' }),
  );
}

export function drawArrow({ arrow, points }: Layout['arrows'][number]): SVGPathElement {
  const d = points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x} ${y}`).join('');
  const note = [arrow.label, arrow.assumed && 'assumed', arrow.loop && 'in the next round'].filter(Boolean).join(', ');
  const look = classes('arrow', arrow.assumed && 'assumed', arrow.loop && 'loop');
  return svg('path', { d, class: look, 'marker-end': 'url(#head)' }, note && svg('title', {}, note));
}

export const drawArrowHead = (): SVGDefsElement =>
  svg(
    'defs',
    {},
    svg(
      'marker',
      {
        id: 'head',
        viewBox: '0 0 8 8',
        refX: 8,
        refY: 4,
        markerWidth: 8,
        markerHeight: 8,
        markerUnits: 'userSpaceOnUse',
        orient: 'auto',
      },
      svg('path', { d: 'M0 0.5L8 4L0 7.5z' }),
    ),
  );
