/** The rows of the page's lists. */
import { shorten } from '../../../lattice/text.js';
import type { FileEntry, Step } from '../../../src/recognizer/pipeline.js';
import { baseName, detailOf } from '../../pipeline/labels.js';
import { nounOf } from './captions.js';
import { button, type Child, html, span } from './dom.js';
import { familyOf, type Report } from './report.js';

const MAX_DETAIL = 400;
const MAX_NAME = 22;
const FIRST_ROWS = 300;

export const placeText = (file: string, line?: number): string =>
  shorten(baseName(file), MAX_NAME) + (line ? `:${line}` : '');

export function row(act: () => void, head: Child[], detail: string | undefined, title?: string): HTMLElement {
  const body = detail && span('row-detail', shorten(detail, MAX_DETAIL));
  return html('li', {}, button({ class: 'row', title }, act, span('row-head', ...head), body));
}

export interface StepRowParts {
  readonly name?: string;
  readonly detail?: string;
  readonly place?: string;
}

export function stepRow(report: Report, step: Step, act: () => void, parts: StepRowParts = {}): HTMLElement {
  const { name = report.nameOf(step), detail = detailOf(step), place = placeText(step.file, step.line) } = parts;
  const head = [
    span(`chip ${familyOf(step)}`, nounOf(step)),
    span('name', name),
    step.evidence === 'assumed' && span('note', 'assumed'),
    step.dead && span('note', 'never runs'),
    span('place', place),
  ];
  return row(act, head, detail, `${step.file}:${step.line}`);
}

export const fileRow = (file: FileEntry, act: () => void): HTMLElement =>
  row(
    act,
    [span(`chip file ${file.status}`, file.status), span('name', baseName(file.path))],
    file.path === baseName(file.path) ? undefined : file.path,
  );

/** A list under a heading, or nothing for no items. A long one has its first rows, and a button for the rest. */
export function section<T>(title: string, items: readonly T[], toRow: (item: T) => HTMLElement): HTMLElement[] {
  if (items.length === 0) return [];
  const list = html('ul', {}, items.slice(0, FIRST_ROWS).map(toRow));
  if (items.length > FIRST_ROWS) {
    const showRest = (): void => {
      more.remove();
      for (const item of items.slice(FIRST_ROWS)) list.append(toRow(item));
    };
    const more = html('li', {}, button({}, showRest, `Show ${items.length - FIRST_ROWS} more`));
    list.append(more);
  }
  return [html('h3', {}, span('name', title), span('count', String(items.length))), list];
}
