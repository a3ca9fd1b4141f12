/** Finds the table in a text file or a sheet for which no call says how it is to be read. */
import type { Dataset } from '../../../../lattice/index.js';
import {
  type DataFile,
  DataProblem,
  readTextAsSaved,
  type Row,
  type Sheet,
  skipLines,
  splitRecords,
  type TextSample,
} from '../../../project/formats/index.js';
import { guessedTable } from './guessed-text.js';
import { checkTextHeader, roleOfRow, ROWS_BELOW } from './header-row.js';
import { guessedSheet } from './tidy-sheet.js';

const SEPARATORS = ['\t', ';', ',', '|'];
/** Excel's way of naming the separator in the file. */
const SEPARATOR_LINE = /^"?sep=(.)"?\r?\n/i;
const SAMPLED_ROWS = 2 * ROWS_BELOW;

const filledCount = ({ cells }: Row): number => cells.filter((cell) => cell.trim() !== '').length;

const rowsOf = (sample: TextSample, separator: string): readonly Row[] =>
  splitRecords(
    sample,
    { separator, quotes: '"', comment: '', mergesSpaces: true, literalQuotes: true, paddedQuotes: true },
    SAMPLED_ROWS,
  ).rows;

/** The commonest number of fields, and how many rows have it. */
function usualWidth(rows: readonly Row[]): { width: number; count: number } {
  const widths = rows.filter((row) => filledCount(row) > 0).map(({ cells }) => cells.length);
  const counted = widths.map((width) => ({ width, count: widths.filter((other) => other === width).length }));
  return counted.sort((a, b) => b.count - a.count || b.width - a.width)[0] ?? { width: 0, count: 0 };
}

function separatorOf(sample: TextSample): string {
  const [best] = SEPARATORS.map((separator) => ({ separator, ...usualWidth(rowsOf(sample, separator)) }))
    .filter(({ width }) => width > 1)
    .sort((a, b) => b.count - a.count);
  if (best) return best.separator;
  const spaced = rowsOf(sample, ' ').filter((row) => filledCount(row) > 0);
  return usualWidth(spaced).count === spaced.length ? ' ' : ',';
}

/** A title above the header has one cell, or fewer than a header that is plainly one. */
function headerAmong(rows: readonly Row[]): number {
  const { width } = usualWidth(rows);
  const cells = rows.map((row) => row.cells);
  const isTitle = (row: Row): boolean => filledCount(row) === 1 && width > 1 && row.cells[0]?.trim() !== '';
  const first = rows.findIndex((row) => filledCount(row) > 0 && !isTitle(row));
  const full = rows.findIndex((row, at) => at >= first && filledCount(row) > 0 && row.cells.length >= width);
  if (first >= 0 && (full === first || roleOfRow(cells[full] ?? [], cells.slice(full + 1)) === 'header')) return full;
  throw new DataProblem('has no line that is surely its header');
}

export function tableInText(file: DataFile): Dataset | undefined {
  const whole = readTextAsSaved(file);
  const named = SEPARATOR_LINE.exec(whole.text)?.[1];
  const sample = skipLines(whole, named ? 1 : 0);
  const separator = named ?? separatorOf(sample);
  const rows = rowsOf(sample, separator);
  const start = headerAmong(rows);
  checkTextHeader(rows.slice(start));
  const above = rows.slice(0, start).reduce((lines, { raw }) => lines + (raw.match(/\r\n?|\n/g)?.length ?? 0), 0);
  const table = skipLines(sample, above);
  return guessedTable({ ...table, text: table.text.replace(/(?<=\n)\r?\n/g, '') }, separator);
}

/** Rows of one cell are a title, unless the table is so narrow that they may be its header. */
export function tableInSheet(sheet: Sheet): Dataset | undefined {
  const header = sheet.head.slice(0, ROWS_BELOW).find(({ cells }) => cells.length > 1);
  return guessedSheet(sheet, header && header.cells.length > 2 ? header.index : 0);
}
