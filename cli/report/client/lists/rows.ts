/** Links to the things of a project: within a text, and as the rows of lists. */
import { groupBy } from '../../../../lattice/multimap.js';
import { shorten } from '../../../../lattice/text.js';
import type { FileEntry, Step } from '../../../../src/recognizer/pipeline.js';
import { baseName, detailOf } from '../../../pipeline/labels.js';
import type { Finding, Place, ResultRow } from '../../data.js';
import { type Address, formatAddress } from '../address.js';
import { type Child, chip, code, html, link, span } from '../dom.js';
import { familyOf, type Flow, nounOf } from '../flow.js';
import type { Report } from '../report.js';

const MAX_DETAIL = 300;

const placeText = (name: string, line: number | undefined): string => (line ? `${name}:${line}` : name);

export function placeLink(report: Report, { file, line }: Place): HTMLElement {
  const href = formatAddress({ code: file, line: line?.toString(), pane: 'code' });
  const text = placeText(report.shortName(file), line);
  return report.overview.scripts.includes(file)
    ? html('a', { class: 'place', href, title: file }, text)
    : span('place', text);
}

export const fileLink = (report: Report, path: string, text = path): HTMLElement =>
  report.file(path) ? link({ file: path }, code(text)) : code(text);

/** Files that differ in their numbers alone, such as one for each year, and of which the same is to be said. */
export function inSeries<T>(
  items: readonly T[],
  pathOf: (item: T) => string,
  said: (item: T) => unknown,
): [T, ...T[]][] {
  const groups = groupBy(items, (item) => JSON.stringify([pathOf(item).replace(/\d+/g, '0'), said(item)]));
  return [...groups.values()] as [T, ...T[]][];
}

export const likeIt = ({ length }: readonly unknown[]): Child =>
  length > 1 && span('quiet', ` and ${length - 1} like it`);

export const statusChip = (status: FileEntry['status']): HTMLElement =>
  chip(`file ${status}`, status === 'url' ? 'downloaded' : status);

export function row(address: Address, head: Child[], detail: string | undefined, title?: string): HTMLElement {
  const body = detail && span('row-detail', shorten(detail, MAX_DETAIL));
  return html('a', { class: 'row', href: formatAddress(address), title }, span('row-head', ...head), body);
}

/** Under its script's name, a result needs only its line. */
export function resultRow(result: ResultRow, script = baseName(result.file)): HTMLElement {
  const { id, kind, title, variant, detail, file, line } = result;
  const name = span('name', title, variant && span('variant', ` ${variant}`));
  return row({ result: id }, [chip(kind), name, span('place', `${script}:${line}`)], detail, `${file}:${line}`);
}

export function stepRow(flow: Flow, step: Step): HTMLElement {
  const head = [
    chip(familyOf(step), nounOf(step)),
    span('name', flow.nameOf(step)),
    span('place', placeText(baseName(step.file), step.line)),
  ];
  return row({ step: step.id }, head, detailOf(step), `${step.file}:${step.line}`);
}

export const fileRow = ({ path, status }: FileEntry): HTMLElement =>
  row({ file: path }, [statusChip(status), span('name', baseName(path))], path === baseName(path) ? undefined : path);

export const findingRow = ({ severity, rule, file, line, message }: Finding, position: number): HTMLElement =>
  row(
    { finding: String(position + 1), pane: 'code' },
    [chip(severity, rule), span('place', placeText(file, line))],
    message,
  );
