/** A file with its columns and its users, and a column with the results that depend on it. */
import { groupBy } from '../../../../lattice/multimap.js';
import type { ResultLineage } from '../../../../src/lineage/lineage.js';
import type { FileEntry, FileStatus } from '../../../../src/recognizer/pipeline.js';
import { baseName } from '../../../pipeline/labels.js';
import { type Child, chip, code, counted, link, paragraph, separated, span } from '../dom.js';
import { facts, section } from '../lists/blocks.js';
import { columnList } from '../lists/columns.js';
import { fileLink, fileRow, placeLink, resultRow, statusChip, stepRow } from '../lists/rows.js';
import { openPart } from '../parts.js';
import type { Report } from '../report.js';
import { heading, rows, type View } from './view.js';

const STATUS_TEXT: Readonly<Record<FileStatus, string>> = {
  shipped: 'The project holds this file.',
  generated: 'A script writes this file.',
  url: 'The code fetches this from the web.',
  missing: 'The project does not hold this file, and no script writes it.',
  ambiguous: 'Several files of the project could be meant.',
  outside: 'This path leads out of the project.',
  unknown: 'The code computes this path, which is known only in part.',
};

/** Each under the row that stands for it in the list. */
function resultRows(report: Report, ids: readonly string[]): Child {
  const results = ids.flatMap((id) => report.result(id) ?? []).map((result) => report.listedFor(result));
  return rows([...new Set(results)], resultRow);
}

async function fileView(report: Report, file: FileEntry): Promise<View> {
  const { path, status, present, guessedFrom } = file;
  const { audit, results } = report.overview;
  const [flow, index] = await Promise.all([report.flow(), openPart('columns')]);
  const [writers, readers] = [flow.steps(file.writtenBy), flow.steps(file.readBy)];
  const data = audit.data.find((one) => one.path === path);
  const columns = index.files.find((one) => one.path === path)?.columns;
  const isBehind = ({ inputs }: { inputs: readonly string[] }): boolean => inputs.includes(path);
  const users = [
    ...audit.exhibits.filter(isBehind).flatMap((exhibit) => exhibit.results),
    ...audit.models.filter(isBehind).map(({ id }) => id),
  ];
  const look = {
    marked: new Set(data?.columnsUsed),
    mark: 'used',
    label: `Find a column of ${path}`,
    name: (column: string) => (status === 'generated' ? code(column) : link({ file: path, column }, code(column))),
  };
  const content = [
    heading(statusChip(status), span('name', baseName(path))),
    paragraph(STATUS_TEXT[status], status === 'generated' && present && ' The project holds a copy.'),
    facts({
      path: code(path),
      'in the code': guessedFrom && code(guessedFrom),
      'fetched from': data?.downloadedFrom && code(data.downloadedFrom),
      'named by': separated((data?.namedBy ?? []).map((place) => placeLink(report, place))),
    }),
    section(
      'Holds',
      resultRows(
        report,
        results.filter(({ paths }) => paths.includes(path)).map(({ id }) => id),
      ),
    ),
    section(
      'Written by',
      rows(writers, (step) => stepRow(flow, step)),
    ),
    section(
      'Read by',
      rows(readers, (step) => stepRow(flow, step)),
    ),
    section('Known columns', columns && columnList(columns, look)),
    section('Behind these results', resultRows(report, users)),
  ];
  return { title: baseName(path), content, lines: writers[0] ?? readers[0] };
}

export async function filesView(report: Report, paths: readonly string[]): Promise<View | undefined> {
  const files = paths.flatMap((path) => report.file(path) ?? []);
  if (files.length < 2) return files[0] && fileView(report, files[0]);
  const title = counted(files.length, 'file');
  return { title, content: [heading(title), rows(files, fileRow)] };
}

export async function columnView(report: Report, path: string, column: string): Promise<View | undefined> {
  const dependenceOf = ({ sources, complete }: ResultLineage): string | undefined =>
    sources.find((source) => source.file === path && source.column === column)?.how ??
    (complete ? undefined : 'perhaps');
  const groups = groupBy(await report.lineages(), dependenceOf);
  const [file, isSource] = [report.file(path), groups.has('direct') || groups.has('indirect')];
  // What a script writes is no raw data, and the lineage passes through it.
  if (file?.status === 'generated' && !isSource) return fileView(report, file);
  const results = (dependence: string): Child =>
    resultRows(
      report,
      (groups.get(dependence) ?? []).map(({ id }) => id),
    );
  const content = [
    heading(chip('file', 'column'), span('name', column)),
    facts({ 'in file': fileLink(report, path) }),
    !isSource && paragraph('No result is known to depend on this column.'),
    section('Its values flow into', results('direct')),
    section('It chooses, groups or matches the rows of', results('indirect')),
    section('Not complete, so they may depend on it too', results('perhaps')),
  ];
  return { title: column, content, lines: report.overview.audit.data.find((one) => one.path === path)?.readAt[0] };
}
