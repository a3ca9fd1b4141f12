/** data.table's `fread`, for files that leave its guesses no choice. */
import {
  ANY_COUNT,
  ATOMIC,
  type Constant,
  type Dataset,
  dataset,
  type DatasetDetails,
  type Field,
  positionOfName,
  type Shape,
  stringOf,
  stringsOf,
  truthOf,
  valuesOf,
} from '../../../../lattice/index.js';
import { DataProblem, type Dialect, type Records, skipLines, splitRecords } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { makeUniqueNames } from '../../shared/names.js';
import { cellKind, type CellRules, holdsOnly, kindsOfColumn, NUMBERS, textColumn } from './cells.js';
import { allConstant, optional } from './files.js';
import {
  firstRecord,
  isRegular,
  rowCount,
  skipsIntoUnknown,
  type TextInput,
  type TextReader,
  trimmedHeader,
} from './text-source.js';

interface Settings extends Omit<Dialect, 'separator'>, CellRules {
  /** `null` leaves it to `fread`, here and for the header. */
  readonly separator: string | null;
  readonly header: boolean | null;
  readonly select: readonly Constant[] | null;
  readonly drop: readonly Constant[] | null;
  readonly columnNames: readonly string[] | null;
  readonly checkNames: boolean;
  readonly fill: boolean;
  readonly limit: number | null;
  readonly asFactor: boolean | null;
  readonly typed: boolean;
  readonly flavor: DatasetDetails['flavor'] | null;
}

const SAMPLED_LINES = 100;
const IRREGULAR = 'has first lines that do not form one table, so that the reader has to guess where it starts';

/** The number of fields, if the first lines agree on it; the header may lack one for the row names. */
function commonWidth({ rows, irregular }: Records): number | undefined {
  const [first, second = first] = rows;
  if (!first || !second || (irregular && rows.length < SAMPLED_LINES)) return undefined;
  const agree = rows.slice(1, SAMPLED_LINES).every((row) => row.length === second.length);
  return agree && (first.length === second.length || (first.length > 1 && first.length === second.length - 1))
    ? second.length
    : undefined;
}

/** The only candidate that splits the first lines evenly; a space or a colon counts only where no other does. */
export function guessSeparator(
  input: TextInput,
  dialect: Omit<Dialect, 'separator'>,
  candidates: string,
): string | undefined {
  const head = skipLines(input.text, dialect.skip).trimStart().split('\n', 2).join('\n');
  const present = Array.from(candidates).filter((separator) => head.includes(separator));
  const even = present.filter(
    (separator) => (commonWidth(splitRecords(input, { ...dialect, separator }, true)) ?? 0) > 1,
  );
  const usual = even.filter((separator) => !' :'.includes(separator));
  const [only, other] = usual.length > 0 ? usual : even;
  if (present.length === 0) return ',';
  if (only === undefined) throw new DataProblem(IRREGULAR);
  return other === undefined ? only : undefined;
}

/** There is a header if all of the first row is text, or if text stands above numbers. */
function guessHeader(input: TextInput, records: Records, rules: CellRules): boolean | undefined {
  const [first = [], ...body] = records.rows;
  const kinds = first.map((cell) =>
    /^[._]+\d*[\p{L}\d_]/u.test(cell) && Number.isNaN(Number(cell)) ? 'text' : cellKind(cell, rules),
  );
  if (input.generated?.header === false) return undefined;
  // Below a short first row, the second is tried as the header first.
  const [second = [], ...others] = body;
  const standsOut = (cell: string, i: number): boolean =>
    cellKind(cell, rules) !== 'number' && !kindsOfColumn(others, i, rules).has('text');
  if (first.length < second.length && others.length > 0 && second.some(standsOut)) return undefined;
  if (kinds.every((kind) => kind === 'text')) return true;
  if (holdsOnly(new Set(kinds), 'number', 'wide', 'zero-padded', 'missing')) return false;
  const namesNumbers = (i: number): boolean =>
    kinds[i] === 'text' && holdsOnly(kindsOfColumn(body, i, rules), 'number');
  return first.some((_, i) => namesNumbers(i)) ? true : undefined;
}

function pickColumns(all: readonly Field[], { select, drop }: Settings): readonly Field[] {
  const names = all.map(({ name }) => name);
  const find = (key: Constant): Field | undefined =>
    all[typeof key === 'number' ? key - 1 : positionOfName(names, String(key))];
  if (select) return select.flatMap((key) => find(key) ?? []);
  const dropped = new Set(drop?.map(find));
  return all.filter((column) => !dropped.has(column));
}

function parseGuessing(input: TextInput, settings: Settings): Dataset | undefined {
  if (skipsIntoUnknown(input, settings.skip)) return undefined;
  const separator = settings.separator ?? guessSeparator(input, settings, ',\t|; ');
  if (separator === undefined) return undefined;
  const table = skipLines(input.text, settings.skip).trim();
  const records = splitRecords(input, { ...settings, separator: separator === ' ' ? '' : separator });
  const width = commonWidth(records);
  const blankLine = table.search(/\n[ \t]*\n/);
  const blankInHead = blankLine >= 0 && table.slice(0, blankLine).split('\n').length < SAMPLED_LINES;
  if (width === undefined || blankInHead) throw new DataProblem(IRREGULAR);
  // A separator further down, even in quotes, can make several columns of what starts as one.
  const sampled = table.split('\n', SAMPLED_LINES);
  if (width === 1 && settings.separator === null && sampled.some((line) => /[,\t|; ]/.test(line))) return undefined;
  // With one row to read, a short first row is no header but the whole table.
  if ((records.rows[0]?.length ?? width) < width && [null, 0, 1].includes(settings.limit)) return undefined;
  const header = settings.header ?? guessHeader(input, records, settings);
  const first = firstRecord(records, header === true);
  if (header === undefined || (header && first.some((cell) => cell.includes('"')))) return undefined;
  if (!header && first.length < width) return undefined;
  const regular = isRegular(records, header, width) && blankLine < 0;
  if (settings.fill && !regular && !input.generated) return undefined;

  const cells = header
    ? [...(first.length < width ? [''] : []), ...trimmedHeader(first, records)]
    : first.map(() => '');
  if (cells.some((cell) => cell !== '' && settings.missing.includes(cell))) return undefined;
  const rows = blankLine < 0 ? rowCount(input, records, width, { ...settings, separator, header }) : ANY_COUNT;
  const body = records.rows.slice(Number(header));
  const guess = (i: number): Shape => {
    if (!regular || !settings.typed || settings.limit !== -1) return ATOMIC;
    const kinds = kindsOfColumn(body, i, settings);
    if (holdsOnly(kinds, 'number')) return NUMBERS;
    return kinds.has('text') ? textColumn(settings.asFactor) : ATOMIC;
  };
  const columns = pickColumns(
    cells.map((cell, i) => ({ name: cell || `V${i + 1}`, shape: guess(i) })),
    settings,
  );
  const own = columns.map(({ name }) => name);
  const names = settings.columnNames ?? (settings.checkNames ? makeUniqueNames(own) : own);
  if (names.length !== columns.length || columns.length === 0) return undefined;
  return dataset(
    columns.map(({ shape }, i) => ({ name: names[i] ?? '', shape })),
    { flavor: settings.flavor ?? undefined, rows },
  );
}

/** A text with a header as `fread` takes it, with its names unrepaired. */
export const guessedTable = (input: TextInput): Dataset | undefined =>
  parseGuessing(input, {
    ...{ separator: null, quotes: '"', comment: '', skip: 0, header: true, missing: ['NA'], decimal: '.', typed: true },
    ...{ select: null, drop: null, columnNames: null, checkNames: false, fill: false, limit: -1, asFactor: false },
    flavor: null,
  });

export function flavorOf(call: Call, asTable: boolean): DatasetDetails['flavor'] {
  const flag = call.flag('data.table', asTable);
  return flag === undefined ? undefined : flag ? 'data.table' : 'data.frame';
}

/** `asTable` is the default of the argument `data.table`. */
export function guessingReader(call: Call, asTable: boolean): TextReader | undefined {
  const auto = <T>(formal: string, read: (shape: Shape) => T | undefined): T | null | undefined =>
    stringOf(call.shape(formal)) === 'auto' ? null : optional(call, formal, read);
  const unnamedValues = (shape: Shape): readonly Constant[] | undefined =>
    shape.kind === 'vector' && shape.names?.length ? undefined : valuesOf(shape);
  const missing = call.strings('na.strings', ['NA']);
  const dropsByClass = call.has('colClasses') && (stringsOf(call.shape('colClasses'))?.includes('NULL') ?? true);
  const settings = allConstant({
    separator: auto('sep', (shape) => (/^[^\n]$/.test(stringOf(shape) ?? '') ? stringOf(shape) : undefined)),
    quotes: call.string('quote', '"'),
    comment: '',
    skip: call.number('skip', 0),
    header: auto('header', truthOf),
    select: optional(call, 'select', unnamedValues),
    drop: optional(call, 'drop', valuesOf),
    columnNames: optional(call, 'col.names', stringsOf),
    checkNames: call.flag('check.names', false),
    fill: call.flag('fill', false),
    limit: call.number('nrows', -1) ?? null,
    asFactor: valuesOf(call.shape('stringsAsFactors'))?.some((value) => typeof value === 'number')
      ? null
      : (call.flag('stringsAsFactors', false) ?? null),
    missing: missing ?? [],
    decimal: '.',
    typed: missing !== undefined && !['dec', 'colClasses', 'logical01', 'select'].some((formal) => call.has(formal)),
    flavor: flavorOf(call, asTable) ?? null,
    followed:
      (!dropsByClass && call.flag('strip.white', true) && !call.has('yaml') && !call.has('comment.char')) || undefined,
  });
  if (!settings) return undefined;
  return {
    settings,
    encoding: call.string('encoding', '') === 'Latin-1' ? 'latin1' : '',
    positional: settings.header === false || ['select', 'drop', 'col.names'].some((formal) => call.has(formal)),
    unzips: 'only',
    parse: (input) => parseGuessing(input, settings),
  };
}
