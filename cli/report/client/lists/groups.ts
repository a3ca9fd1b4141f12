/** The sidebar's rows, in groups under headings. */
import { groupBy } from '../../../../lattice/multimap.js';
import type { FileEntry, FileStatus } from '../../../../src/recognizer/pipeline.js';
import type { Finding } from '../../data.js';
import { html, span } from '../dom.js';
import type { Report } from '../report.js';
import { list } from './blocks.js';
import { fileRow, findingRow, resultRow } from './rows.js';

/** The worst first. */
const STATUSES: Readonly<Record<FileStatus, string>> = {
  missing: 'Missing',
  outside: 'Outside the project',
  ambiguous: 'One of several',
  unknown: 'Known only in part',
  url: 'Downloaded',
  shipped: 'Shipped',
  generated: 'Made by the code',
};
/** Past so many results, each script starts with only its first. */
const MAX_RESULTS = 600;

export function group<T>(title: string, items: readonly T[], toRow: (item: T) => HTMLElement, limit?: number): Node[] {
  if (items.length === 0) return [];
  const heading = html('h2', {}, span('name', title), span('count', String(items.length)));
  return [
    html(
      'div',
      { class: 'rows' },
      heading,
      list('ul', items, (item) => [toRow(item)], limit),
    ),
  ];
}

export const resultGroups = ({ listed }: Report): Node[] =>
  [...groupBy(listed, ({ file }) => file)].flatMap(([file, results]) =>
    group(file, results, (result) => resultRow(result, ''), listed.length > MAX_RESULTS ? 1 : undefined),
  );

export function fileGroups(files: readonly FileEntry[]): Node[] {
  const byStatus = groupBy(files, ({ status }): string => status);
  return Object.entries(STATUSES).flatMap(([status, title]) => group(title, byStatus.get(status) ?? [], fileRow));
}

export function findingGroups({ overview }: Report, test: (finding: Finding) => boolean = () => true): Node[] {
  const entries = [...overview.findings.entries()].filter(([, finding]) => test(finding));
  return [...groupBy(entries, ([, { severity }]) => severity)].flatMap(([severity, own]) =>
    group(severity === 'error' ? 'Errors' : 'Warnings', own, ([position, finding]) => findingRow(finding, position)),
  );
}
