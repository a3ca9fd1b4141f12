/** What the cells of a text file that is seen whole tell of a column: its few values, or the cell that makes it text. */
import {
  type CellValue,
  type Distinct,
  distinctAmong,
  MAX_DISTINCT,
  type Shape,
  type StrayText,
  withDistinct,
  withStrayText,
} from '../../../../lattice/index.js';
import type { Row } from '../../../project/formats/index.js';
import { allKnown } from '../../shared/text.js';
import { type CellRules, cellKind, trimBlanks } from './cells.js';
import type { TextInput } from './text-source.js';

export interface ValueRules extends CellRules {
  /** What the reader does with the spaces around a cell; `undefined` where that depends on quotes or versions. */
  readonly spaces: 'kept' | 'trimmed' | undefined;
  /** Quotes may turn a missing value into text. */
  readonly quotesProtect?: boolean;
}

/** Readers differ on quotes, escapes, control characters and bytes that are no text. */
const IN_DOUBT = /["\\\p{Cc}\ufffd\ufeff]/u;
/** Up to this many digits, a number has the same value and the same text in R. */
const MAX_DIGITS = 9;

function valueOf(cell: string, isNumber: boolean, input: TextInput, rules: ValueRules): CellValue | undefined {
  const text = trimBlanks(cell);
  if (IN_DOUBT.test(cell)) return undefined;
  if (isNumber) {
    const kind = cellKind(cell, rules);
    if (kind === 'missing') return null;
    const isPlain = (kind === 'number' || kind === 'zero-padded') && !/e/i.test(text) && text.length <= MAX_DIGITS + 1;
    // An entry of `na.strings` may be compared as a number.
    const value = Number(text.replace(rules.decimal, '.')) + 0;
    return isPlain && !rules.missing.some((one) => one !== '' && Number(one) === value) ? value : undefined;
  }
  if (text !== cell && (!rules.spaces || text === '' || rules.missing.includes(text))) return undefined;
  if (!rules.missing.includes(cell)) return rules.spaces === 'trimmed' ? text : cell;
  return rules.quotesProtect && input.text.includes(`"${cell}"`) ? undefined : null;
}

function distinctCells(rows: readonly Row[], column: number): string[] | undefined {
  const cells = new Set<string>();
  for (const row of rows) {
    const cell = row.cells[column];
    if (cell === undefined || cells.add(cell).size > MAX_DISTINCT.values) return undefined;
  }
  return [...cells];
}

function lineOf({ text }: TextInput, { raw }: Row): number | undefined {
  const written = raw.replace(/[\r\n]+$/, '');
  const isEdge = (character = '\n'): boolean => character === '\n' || character === '\r';
  // The row's text may be a part of an earlier line.
  for (let at = text.indexOf(written); at >= 0; at = text.indexOf(written, at + 1)) {
    if (isEdge(text[at - 1]) && isEdge(text[at + written.length])) return text.slice(0, at).split(/\r\n?|\n/).length;
  }
  return undefined;
}

/** The cells that are no numbers must all be alike, as `n/a` or `.` are, and no more than the numbers. */
function strayTextIn(input: TextInput, rows: readonly Row[], column: number, rules: ValueRules): StrayText | undefined {
  let first: Row | undefined;
  let [numbers, count] = [0, 0];
  for (const row of rows) {
    const cell = row.cells[column] ?? '';
    const kind = cell === first?.cells[column] ? 'text' : cellKind(cell, rules);
    if (kind === 'missing') continue;
    if (kind === 'number') numbers++;
    else if (kind !== 'text' || cell !== (first ??= row).cells[column]) return undefined;
    else count++;
  }
  const line = first && count <= numbers ? lineOf(input, first) : undefined;
  return line === undefined || input.path === undefined
    ? undefined
    : { path: input.path, line, column: column + 1, count };
}

/** Gives a column of these rows, which are all that the reader takes, what their cells tell. */
export function valuesReader(
  input: TextInput,
  rows: readonly Row[],
  rules: ValueRules,
): (shape: Shape, column: number, isGuessed: boolean) => Shape {
  const isWanted = !input.generated && rows.length > 0 && (rows[0]?.cells.length ?? 0) <= MAX_DISTINCT.columns;
  const distinctIn = (column: number, isNumber: boolean): Distinct | undefined => {
    const values = allKnown(distinctCells(rows, column)?.map((cell) => valueOf(cell, isNumber, input, rules)));
    return values && distinctAmong(values);
  };
  return (shape, column, isGuessed) => {
    if (!isWanted || shape.kind !== 'vector') return shape;
    const { element } = shape;
    if (element === 'number') return isGuessed ? withDistinct(shape, distinctIn(column, true)) : shape;
    if (element !== 'string' && !(element === 'factor' && isGuessed)) return shape;
    const stray = isGuessed ? strayTextIn(input, rows, column, rules) : undefined;
    return withStrayText(withDistinct(shape, distinctIn(column, false)), stray);
  };
}
