/** Tells a header from a record that stands in its place, whose cells must not be shown as the names of columns. */
import { DataProblem, type Row, type SheetRow } from '../../../project/formats/index.js';
import { trimBlanks } from './cells.js';

type Cells = readonly (string | undefined)[];

/** So many rows tell what a column holds. */
export const ROWS_BELOW = 20;

const NUMBER = /^[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const DATE = /^(\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})\b/;

const kindOf = (cell: string): 'number' | 'date' | 'text' =>
  NUMBER.test(cell) ? 'number' : DATE.test(cell) ? 'date' : 'text';
const numberIn = (cell: string): number => Number(cell.replace(',', '.'));
const isYear = (cell: string): boolean => /^(1[789]|2[01])\d\d$/.test(cell);

/** Of the same magnitude as the numbers below it. */
function isAmong(cell: string, below: readonly string[]): boolean {
  const [size = 0, ...sizes] = [cell, ...below].map((one) => Math.abs(numberIn(one)));
  return isYear(cell) ? sizes.some((other) => other >= 1000 && other < 10_000) : size <= 10 * Math.max(...sizes, 1);
}

/** Numbers that label columns, as years and waves do, are neighbours and rise in even steps. */
function isSeries(numbers: readonly { readonly at: number; readonly cell: string }[]): boolean {
  const [first, second] = numbers;
  if (!first || !second) return false;
  const [start, step] = [numberIn(first.cell), numberIn(second.cell) - numberIn(first.cell)];
  const isEven = numbers.every(
    ({ at, cell }, i) => at === first.at + i && Math.abs(numberIn(cell) - start - i * step) < 1e-9,
  );
  return (isEven && (numbers.length > 2 ? step > 0 : step === 1)) || numbers.every(({ cell }) => isYear(cell));
}

/** `undefined` where nothing tells, as in a table of text alone. */
export function roleOfRow(top: Cells, rows: readonly Cells[]): 'header' | 'record' | undefined {
  const filled = (cell = ''): string[] => [trimBlanks(cell)].filter((text) => text !== '' && text !== 'NA');
  const sample = rows.slice(0, ROWS_BELOW);
  const typed = top.flatMap((written, at) => {
    const [[cell], below] = [filled(written), sample.flatMap((row) => filled(row[at]))];
    const [kind, other] = new Set(below.map(kindOf));
    return cell === undefined || !kind || other || kind === 'text' ? [] : { at, cell, below, kind };
  });
  if (typed.some(({ cell, kind }) => kindOf(cell) !== kind)) return 'header';
  const numbers = typed.filter(({ kind }) => kind === 'number');
  if (numbers.length < typed.length) return 'record';
  // An empty corner stands above the names of rows.
  if (numbers.length === 0 || filled(top[0]).length === 0 || isSeries(numbers)) return undefined;
  return numbers.filter(({ cell, below }) => isAmong(cell, below)).length * 2 >= numbers.length ? 'record' : undefined;
}

function insistOnHeader([top = [], ...rows]: readonly Cells[]): void {
  if (roleOfRow(top, rows) === 'record') throw new DataProblem('has what looks like data in the place of its header');
}

/** For the rows of a table from its header on. */
export const checkTextHeader = (rows: readonly Row[]): void =>
  insistOnHeader(rows.slice(0, ROWS_BELOW + 1).map(({ cells }) => cells));

export function checkSheetHeader(rows: readonly SheetRow[], columns: readonly number[]): void {
  const textsOf = ({ cells }: SheetRow): Cells => {
    const texts = new Map(cells.map(({ column, text }) => [column, text]));
    return columns.map((column) => texts.get(column));
  };
  insistOnHeader(rows.slice(0, ROWS_BELOW + 1).map(textsOf));
}
