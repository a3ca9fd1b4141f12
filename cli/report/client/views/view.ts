/** What the details say about one subject. */
import type { LineageStep } from '../../../../src/lineage/lineage.js';
import type { Remark } from '../../data.js';
import type { Lines } from '../code/source.js';
import { type Child, code, html, message } from '../dom.js';
import { list } from '../lists/blocks.js';
import { placeLink } from '../lists/rows.js';
import type { Report } from '../report.js';
import { shorten } from '../../../../lattice/text.js';

const MAX_CODE = 400;
const MAX_BLOCK = 240;

export interface View {
  readonly title: string;
  readonly content: Child[];
  /** The subject's own code. */
  readonly lines?: Lines;
}

export const heading = (...children: Child[]): HTMLElement => html('h2', {}, children);

export const codeBlock = (text: string): HTMLElement => html('pre', {}, shorten(text, MAX_BLOCK));

export const stepLine = (report: Report, step: LineageStep): Child[] => [
  code(shorten(step.code, MAX_CODE)),
  ' ',
  placeLink(report, step),
];

export const remarks = (report: Report, items: readonly Remark[], limit?: number): Child[] =>
  list('ul', items, (remark) => [placeLink(report, remark), ' ', ...message(remark.message)], limit);

export const rows = <T>(items: readonly T[], toRow: (item: T) => HTMLElement): Child =>
  items.length > 0 &&
  html(
    'div',
    { class: 'rows' },
    list('ul', items, (item) => [toRow(item)]),
  );
