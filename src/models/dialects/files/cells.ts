/** The type of a column of text, as far as R's readers agree on it. */
import { ATOMIC, optionOf, positionOfName, type Shape, stringsOf, vector } from '../../../../lattice/index.js';
import type { Row } from '../../../project/formats/index.js';
import { NUMBERS, STRINGS } from '../../shared/cells.js';

/**
 * `zero-padded` and `wide` are numbers that readr keeps as text and that `fread` makes `integer64`. An `initial` is
 * `T` or `F`, which `fread` alone keeps as text. It also has a rule of its own for a quoted `NA`.
 */
export type CellKind =
  'missing' | 'bool' | 'initial' | 'number' | 'zero-padded' | 'wide' | 'date' | 'text' | 'quoted-missing' | 'unclear';

export interface CellRules {
  readonly missing: readonly string[];
  readonly decimal: string;
}

const NUMBER = /^-?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,2})?$/;
const DATE = /^[12]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;
/** What some reader takes for a logical, a number, or one of Excel's errors. */
const SPECIAL =
  /^(true|false|\.?[ed][-+]?\d+)$|^[-+]?(0x|(na|nan|inf|infinity)([-+\di%qs]|$)|[qs]nan)|[-+](na|nan|inf)i$|^[-+]?(1\.)?#|^"/i;
/** No number, date or time has these, or starts so. */
const SURELY_TEXT = /^\.*\p{L}|^\.\.\.|^[.-]+$|[^\d\s.,:+\-/'adefilmpstz]|\u00a0|^\d\d?\/\d\d?\/|^\d\d?-\d\d?-\d{4}/iu;

const isRealDay = (date: string): boolean => new Date(date).getUTCDate() === Number(date.slice(8));

export function trimBlanks(text: string): string {
  const isBlank = (at: number): boolean => text[at] === ' ' || text[at] === '\t';
  let [start, end] = [0, text.length];
  while (isBlank(start)) start++;
  while (end > start && isBlank(end - 1)) end--;
  return text.slice(start, end);
}

export function cellKind(cell: string, { missing, decimal }: CellRules): CellKind {
  const text = trimBlanks(cell);
  if (text === '' || missing.includes(cell)) return 'missing';
  if (missing.includes(text)) return 'unclear';
  const digits = decimal === '.' ? text : text.replace('.', '?').replace(decimal, '.');
  if (NUMBER.test(digits))
    return /^-?0\d/.test(digits) ? 'zero-padded' : /^-?\d{10,}$/.test(digits) ? 'wide' : 'number';
  if (DATE.test(text)) return isRealDay(text) ? 'date' : 'unclear';
  if (text === 'TRUE' || text === 'FALSE') return text === cell ? 'bool' : 'unclear';
  if (/^[TF]$/i.test(text)) return /^[TF]$/.test(cell) ? 'initial' : 'unclear';
  return SURELY_TEXT.test(text) && !SPECIAL.test(text) ? 'text' : 'unclear';
}

export type Classifier = (cell: string, row: Row) => CellKind;

/** More than a sample has room for, so that only a long header above many short rows gets past it. */
const MAX_CELLS = 2 ** 21;

/** Without `missing`, which a row that is too short has too. */
export function kindsOfColumn(rows: readonly Row[], column: number, kindOf: Classifier): Set<CellKind> {
  if (rows.length * column > MAX_CELLS) return new Set(['unclear']);
  const kinds = new Set<CellKind>();
  for (const row of rows) {
    const cell = row.cells[column];
    // Text decides a column for every reader.
    if (cell !== undefined && kinds.add(kindOf(cell, row)).has('text')) break;
  }
  kinds.delete('missing');
  return kinds;
}

export const holdsOnly = (kinds: ReadonlySet<CellKind>, ...allowed: CellKind[]): boolean =>
  [...kinds].every((kind) => allowed.includes(kind));

export { NUMBERS, STRINGS };
export const LOGICALS = vector('bool');
export const DATES = vector('date');

/** Strings, or a factor if `stringsAsFactors` says so. */
export const textColumn = (asFactor: boolean | null): Shape =>
  asFactor === null ? ATOMIC : asFactor ? vector('factor') : STRINGS;

const CLASS_COLUMNS = new Map<string, Shape>([
  ['character', STRINGS],
  ['numeric', NUMBERS],
  ['double', NUMBERS],
  ['integer', NUMBERS],
  ['logical', LOGICALS],
  ['factor', vector('factor')],
  ['Date', DATES],
  ['POSIXct', DATES],
]);

/** The column that an entry of `colClasses` asks for. */
export const columnOfClass = (name: string): Shape => CLASS_COLUMNS.get(name) ?? ATOMIC;

/** The argument `colClasses`. */
export interface ColumnClasses {
  readonly values: readonly string[];
  readonly names: readonly string[];
}

export function columnClasses(shape: Shape): ColumnClasses | undefined {
  const [values, names] = [stringsOf(shape), optionOf(shape, 'vector')?.names];
  return values && names && { values, names };
}

/** The class that each of these columns is given, by its name or by its place. */
export function classesOfColumns(classes: ColumnClasses | null, names: readonly string[]): (string | undefined)[] {
  if (!classes) return [];
  const byName = classes.names.length > 0;
  return names.map(
    (name, i) => classes.values[byName ? positionOfName(classes.names, name) : i % classes.values.length],
  );
}
