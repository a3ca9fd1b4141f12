/** The type of a column of text, as far as R's readers agree on it. */
import { ATOMIC, type Shape, vector } from '../../../../lattice/index.js';

/** `zero-padded` and `wide` are numbers that readr keeps as text and that `fread` makes `integer64`. */
export type CellKind = 'missing' | 'number' | 'zero-padded' | 'wide' | 'date' | 'text' | 'unclear';

export interface CellRules {
  readonly missing: readonly string[];
  readonly decimal: string;
}

const NUMBER = /^-?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?$/;
const DATE = /^[12]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;
const SPECIAL_WORD = /^(t|f|true|false|y|n|na|nan[qs%]?|[qs]nan|inf|infinity|[ed]\d*)$|^(na|nan|inf)[-+\di]/i;

export function cellKind(cell: string, { missing, decimal }: CellRules): CellKind {
  const text = cell.trim();
  if (text === '' || missing.includes(cell)) return 'missing';
  if (missing.includes(text)) return 'unclear';
  const digits = decimal === '.' ? text : text.replace('.', '?').replace(decimal, '.');
  if (NUMBER.test(digits))
    return /^-?0\d/.test(digits) ? 'zero-padded' : /^-?\d{10,}$/.test(digits) ? 'wide' : 'number';
  if (DATE.test(text)) return 'date';
  return /^\p{L}/u.test(text) && !SPECIAL_WORD.test(text) ? 'text' : 'unclear';
}

export function kindsOfColumn(rows: readonly (readonly string[])[], column: number, rules: CellRules): Set<CellKind> {
  const kinds = new Set<CellKind>();
  for (const row of rows) kinds.add(cellKind(row[column] ?? '', rules));
  kinds.delete('missing');
  return kinds;
}

export const holdsOnly = (kinds: ReadonlySet<CellKind>, ...allowed: CellKind[]): boolean =>
  kinds.size > 0 && [...kinds].every((kind) => allowed.includes(kind));

export const NUMBERS = vector('number');
export const STRINGS = vector('string');

/** Strings, or a factor if `stringsAsFactors` says so. */
export const textColumn = (asFactor: boolean | null): Shape =>
  asFactor === null ? ATOMIC : asFactor ? vector('factor') : STRINGS;

const CLASS_COLUMNS = new Map<string, Shape>([
  ['character', STRINGS],
  ['numeric', NUMBERS],
  ['double', NUMBERS],
  ['integer', NUMBERS],
  ['logical', vector('bool')],
  ['factor', vector('factor')],
  ['Date', vector('date')],
  ['POSIXct', vector('date')],
]);

/** The column that an entry of `colClasses` asks for. */
export const columnOfClass = (name: string): Shape => CLASS_COLUMNS.get(name) ?? ATOMIC;
