/** data.table's `fread`: its guesses of the header and the types, and its options. */
import {
  ATOMIC,
  type Constant,
  type Dataset,
  dataset,
  type DatasetDetails,
  exactly,
  type Field,
  type Interval,
  join,
  positionOfName,
  type Shape,
  stringOf,
  stringsOf,
  truthOf,
  valuesOf,
} from '../../../../lattice/index.js';
import { DataProblem, isQuoted, type Row, skipLines, splitRecords } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { asDataset } from '../../shared/columns.js';
import { makeUniqueNames } from '../../shared/names.js';
import {
  type CellKind,
  cellKind,
  classesOfColumns,
  type ColumnClasses,
  columnClasses,
  type Classifier,
  DATES,
  holdsOnly,
  kindsOfColumn,
  LOGICALS,
  NUMBERS,
  textColumn,
  trimBlanks,
} from './cells.js';
import { valuesReader } from './column-values.js';
import { allConstant, optional } from './files.js';
import { fieldCount, findLayout, type Layout, type LayoutRules } from './guessed-layout.js';
import { checkTextHeader } from './header-row.js';
import {
  firstRow,
  hasOnlyReturns,
  rowCount,
  type TextInput,
  type TextReader,
  trimmedCells,
  withOneLineEnd,
} from './text-source.js';
import { lineCount, wholeNumberOf } from './counts.js';

interface Settings extends Omit<LayoutRules, 'sampled'> {
  /** A number of lines, or a text in the first line to read. */
  readonly skip: number | string | null;
  /** `null` leaves it to `fread`. */
  readonly header: boolean | null;
  readonly missing: readonly string[];
  readonly select: readonly Constant[] | null;
  readonly drop: readonly Constant[] | null;
  readonly classes: ColumnClasses | null;
  readonly columnNames: readonly string[] | null;
  readonly checkNames: boolean;
  readonly limit: number | null;
  readonly asFactor: boolean | null;
  readonly typed: boolean;
  readonly flavor: DatasetDetails['flavor'] | null;
}

const SAMPLED_LINES = 100;

function fromFirstLine(input: TextInput, skip: Settings['skip']): TextInput | undefined {
  const { text } = input;
  const lineStart = (within: string, at: number): number =>
    at < 0 ? within.length : Math.max(within.lastIndexOf('\n', at), within.lastIndexOf('\r', at)) + 1;
  const rest =
    typeof skip === 'string' ? text.slice(lineStart(text, text.indexOf(skip))) : skipLines(input, skip ?? 0).text;
  // Where lines end in a carriage return alone, `fread` sees no blank line or text to skip.
  if (hasOnlyReturns(input) && (typeof skip === 'string' || /^[ \t]*\r/.test(rest))) return undefined;
  return { ...input, text: rest.slice(lineStart(rest, rest.search(/[^ \t\r\n]/))) };
}

function classifier({ text }: TextInput, { dialect }: Layout, { missing, decimal }: Settings): Classifier {
  // Newer versions guess the decimal mark too.
  const mayTakeComma = decimal === null && dialect.separator !== ',' && /\d,\d/.test(text);
  const rules = { missing, decimal: decimal ?? '.' };
  return (cell, row) => {
    const kind = cellKind(trimBlanks(cell), rules);
    if (kind === 'missing' && cell !== '' && isQuoted(row, cell) !== false) {
      return cell === 'NA' && isQuoted(row, cell) ? 'quoted-missing' : 'unclear';
    }
    if (kind !== 'text' && cell !== trimBlanks(cell) && isQuoted(row, cell) !== false) return 'unclear';
    if (kind === 'number' && mayTakeComma && cell.includes('.')) return 'unclear';
    return kind === 'initial' ? 'text' : kind;
  };
}

const MAY_BE_TEXT: readonly CellKind[] = ['text', 'quoted-missing', 'unclear'];

/** Versions differ on the type of a column of these. */
const hasQuotedEmpty = (rows: readonly Row[]): boolean => rows.some((row) => isQuoted(row, '') !== false);

/** Whether text in the first row stands above a column of another type. */
function standsOut([first, ...body]: readonly Row[], sampled: number, kindOf: Classifier): boolean | undefined {
  const verdicts = (first?.cells ?? []).map((cell, i) => {
    const own = kindOf(cell, first as Row);
    const near = kindsOfColumn(body.slice(0, sampled), i, kindOf);
    if (!MAY_BE_TEXT.includes(own) || near.has('text')) return false;
    const all = kindsOfColumn(body, i, kindOf);
    // Only older versions take an empty column for one of another type.
    if (all.size === 0) return body.length > 0 ? undefined : false;
    const isOther = holdsOnly(all, 'number', 'wide', 'zero-padded') || holdsOnly(all, 'bool') || holdsOnly(all, 'date');
    return (own === 'text' && near.size > 0 && isOther) || undefined;
  });
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
}

function isAllText(row: Row, width: number, kindOf: Classifier): boolean | undefined {
  const kinds = new Set(row.cells.map((cell) => kindOf(cell, row)));
  if (!holdsOnly(kinds, ...MAY_BE_TEXT)) return false;
  return (holdsOnly(kinds, 'text') && row.cells.length === width) || undefined;
}

/** The header is the table's first line, the line above it, or none. */
function headerLine(
  table: readonly Row[],
  layout: Layout,
  settings: Settings,
  kindOf: Classifier,
): 'first' | 'above' | 'none' | undefined {
  const [first] = table;
  // A blank line may end the sample.
  const hasGaps = layout.width > 1 && table.slice(0, SAMPLED_LINES).some((row) => fieldCount(row) === 0);
  const decided = settings.header ?? (hasGaps ? undefined : standsOut(table, sampledLines(settings.limit), kindOf));
  if (layout.followsLine) {
    if (settings.header === null && decided === false) return 'above';
    // With `skip`, newer versions go back to the line above in any case.
    if (decided === undefined || settings.skip !== null) return undefined;
  }
  const allText = settings.header === null && first ? isAllText(first, layout.width, kindOf) : false;
  if (decided || allText) return 'first';
  return decided === false && allText === false ? 'none' : undefined;
}

const sampledLines = (limit: number | null): number =>
  limit !== null && limit > 0 ? Math.min(SAMPLED_LINES, limit) : SAMPLED_LINES;

function layoutOf(input: TextInput, settings: Settings): Layout | undefined {
  const { limit } = settings;
  const layout = findLayout(input, { ...settings, sampled: sampledLines(limit) });
  if (limit !== null && limit !== 0) return layout;
  // The number of rows to read also limits the sample, in older versions even if it is 0.
  const least = findLayout(input, { ...settings, sampled: 1 });
  const agree = least?.width === layout?.width && least?.dialect.separator === layout?.dialect.separator;
  return agree && layout?.start === 0 ? layout : undefined;
}

function guessColumn(body: readonly Row[], column: number, kindOf: Classifier, asFactor: boolean | null): Shape {
  const kinds = kindsOfColumn(body, column, kindOf);
  if (kinds.size === 0) return hasQuotedEmpty(body) ? ATOMIC : LOGICALS;
  if (holdsOnly(kinds, 'bool')) return LOGICALS;
  if (holdsOnly(kinds, 'number')) return NUMBERS;
  if (holdsOnly(kinds, 'date')) return DATES;
  const isText = kinds.has('text') || (kinds.has('quoted-missing') && kinds.has('number'));
  return isText ? textColumn(asFactor) : ATOMIC;
}

function pickColumns(all: readonly Field[], { select, drop }: Settings): readonly Field[] {
  const names = all.map(({ name }) => name);
  const find = (key: Constant): Field | undefined =>
    all[typeof key === 'number' ? key - 1 : positionOfName(names, String(key))];
  if (select) return select.flatMap((key) => find(key) ?? []);
  const dropped = new Set(drop?.map(find));
  return all.filter((column) => !dropped.has(column));
}

function parseGuessing(given: TextInput, settings: Settings): Dataset | undefined {
  if (given.generated && (settings.skip || (!given.generated.header && settings.header === null))) return undefined;
  const input = fromFirstLine(
    withOneLineEnd({ ...given, text: given.text.replaceAll('\r\r\n', '\r\n') }),
    settings.skip,
  );
  if (!input) return undefined;
  if (input.text === '') throw new DataProblem('has no line to read; check `skip` and its line ends');
  const layout = layoutOf(input, settings);
  if (!layout) return undefined;
  const records = splitRecords(input, layout.dialect);
  const lines = records.rows.slice(layout.start).filter((row) => !settings.skipsBlanks || fieldCount(row) > 0);
  while (layout.width > 1 && lines.length > 0 && fieldCount(lines.at(-1) as Row) === 0) lines.pop();
  // Reading stops at the first line that does not fit.
  const fits = (row: Row): boolean =>
    settings.fill || layout.width === 1 ? fieldCount(row) <= layout.width : fieldCount(row) === layout.width;
  const end = lines.findIndex((row) => !fits(row));
  const table = end < 0 ? lines : lines.slice(0, end);
  const kindOf = classifier(input, layout, settings);
  const header = headerLine(table, layout, settings, kindOf);
  // The cells below the header of a file that the run writes are not known.
  if (header === undefined || (given.generated && header === 'none' && settings.header === null)) return undefined;

  const top = firstRow(header === 'above' ? records.rows.slice(layout.start - 1) : table, header !== 'none');
  if (header === 'first' && given.path && !settings.columnNames) checkTextHeader(table);
  const written = header === 'none' ? [] : trimmedCells(top);
  // Versions differ on a quote or a missing value in a name.
  const isDoubtful = (cell: string): boolean =>
    cell !== '' && (settings.missing.includes(cell) || (cell.includes('"') && isQuoted(top, cell) !== false));
  if (written.some(isDoubtful) || (layout.dialect.backslashes && top.raw.includes('\\'))) return undefined;
  // A tab stays at the edge of a name.
  if (header !== 'none' && layout.dialect.separator !== '\t' && top.raw.includes('\t')) return undefined;
  const hasRowLabels = header === 'above' && written.length === layout.width - 1;
  const cells = Array.from(
    { length: Math.max(layout.width, written.length) },
    (_, i) => written[i - Number(hasRowLabels)],
  );

  const limit = settings.limit !== null && settings.limit >= 0 ? settings.limit : Infinity;
  const body = table.slice(Number(header === 'first')).slice(0, limit);
  const hasOddBlanks = (layout.width === 1 || settings.fill) && records.rows.some((row) => fieldCount(row) === 0);
  const isPlain = !hasOddBlanks && cells.length === layout.width && !given.generated;
  const toTheEnd = isPlain && records.whole && end < 0;
  // A line with quotes that does not fit is tried under other rules.
  const stopsEarly = isPlain && end >= 0 && !settings.fill && !lines[end]?.raw.includes('"');
  const counted = toTheEnd || stopsEarly ? body.length + Number(header !== 'none') : undefined;
  const rows = rowCount(input, counted, { ...settings, ...layout.dialect, header: header !== 'none' });
  const typed = !given.generated && settings.typed && settings.limit !== null && settings.limit !== 0;
  const fullNames = cells.map((cell = '', i) => cell || `V${i + 1}`);
  const declared = classesOfColumns(settings.classes, fullNames);
  const shapeOf = (i: number): Shape => {
    // Any other class gives way to what the cells need.
    if (declared[i] !== undefined)
      return declared[i] === 'character' && settings.asFactor === false ? textColumn(false) : ATOMIC;
    if (!typed) return ATOMIC;
    if (!toTheEnd) return kindsOfColumn(body, i, kindOf).has('text') ? textColumn(settings.asFactor) : ATOMIC;
    // The types also follow the sample, which goes past `nrows`.
    const shape = guessColumn(body, i, kindOf, settings.asFactor);
    const isSampledAlike = (): boolean =>
      guessColumn(table.slice(Number(header === 'first')), i, kindOf, settings.asFactor) === shape;
    return limit === Infinity || isSampledAlike() ? shape : ATOMIC;
  };
  const withValues = valuesReader(given, toTheEnd && typed ? body : [], {
    missing: settings.missing,
    decimal: settings.decimal ?? '.',
    spaces: input.text.includes('"') ? undefined : 'trimmed',
    quotesProtect: true,
  });
  const columns = pickColumns(
    fullNames.map((name, i) => ({ name, shape: withValues(shapeOf(i), i, declared[i] === undefined) })),
    settings,
  );
  const own = columns.map(({ name }) => name);
  const names = settings.columnNames ?? (settings.checkNames ? makeUniqueNames(own) : own);
  if (names.length !== columns.length || columns.length === 0) return undefined;
  const named = (nameAt: (at: number) => string, count: Interval): Dataset =>
    dataset(
      columns.map(({ shape }, at) => ({ name: nameAt(at), shape })),
      { flavor: settings.flavor ?? undefined, rows: count },
    );
  const result = named((at) => names[at] ?? '', rows);
  // With nothing below it, a header that has an empty name is taken for a row.
  const mayBeRow = settings.header === null && written.includes('') && (given.generated?.records[0] ?? 2) < 2;
  if (!mayBeRow) return result;
  if (settings.select || settings.drop) return undefined;
  return asDataset(
    join(
      result,
      named((at) => settings.columnNames?.[at] ?? `V${at + 1}`, exactly(1)),
    ),
  );
}

/** A text that starts with its header, as `fread` takes it, with its names unrepaired. */
export const guessedTable = (input: TextInput, separator: string): Dataset | undefined =>
  parseGuessing(input, {
    ...{ separator, quotes: '"', skip: null, header: true, missing: ['NA'], decimal: null, typed: true },
    ...{ select: null, drop: null, columnNames: null, checkNames: false, fill: true, limit: -1, asFactor: false },
    ...{ flavor: null, classes: null, skipsBlanks: true },
  });

export function flavorOf(call: Call, asTable: boolean): DatasetDetails['flavor'] {
  const flag = call.flag('data.table', asTable);
  return flag === undefined ? undefined : flag ? 'data.table' : 'data.frame';
}

/** `fread` also takes classes as a list of columns for each: `list(character = c("id", "zip"))`. */
function classesByColumn(shape: Shape): ColumnClasses | undefined {
  if (shape.kind !== 'list') return columnClasses(shape);
  const groups = shape.fields.entries.map(({ name, shape: columns }) => ({ name, columns: stringsOf(columns) ?? [] }));
  if (!shape.fields.exact || groups.some(({ name, columns }) => name === '' || columns.length === 0)) return undefined;
  return {
    values: groups.flatMap(({ name, columns }) => columns.map(() => name)),
    names: groups.flatMap(({ columns }) => columns),
  };
}

/** `asTable` is the default of the argument `data.table`. */
export function guessingReader(call: Call, asTable: boolean): TextReader | undefined {
  const auto = <T>(formal: string, read: (shape: Shape) => T | undefined): T | null | undefined =>
    stringOf(call.shape(formal)) === 'auto' ? null : optional(call, formal, read);
  const unnamedValues = (shape: Shape): readonly Constant[] | undefined =>
    shape.kind === 'vector' && shape.names?.length ? undefined : valuesOf(shape);
  const missing = call.strings('na.strings', ['NA']);
  const classes = optional(call, 'colClasses', classesByColumn);
  const selectedClasses = optional(call, 'select', classesByColumn);
  const setsClasses = Boolean(selectedClasses?.names.length);
  const settings = allConstant({
    separator: auto('sep', (shape) => (/^[^\n]$/.test(stringOf(shape) ?? '') ? stringOf(shape) : undefined)),
    quotes: call.string('quote', '"'),
    skip: optional(call, 'skip', (shape) => wholeNumberOf(shape) ?? stringOf(shape)),
    skipsBlanks: call.flag('blank.lines.skip', false),
    classes: setsClasses ? selectedClasses : classes,
    header: auto('header', truthOf),
    select: setsClasses ? selectedClasses?.names : optional(call, 'select', unnamedValues),
    drop: optional(call, 'drop', valuesOf),
    columnNames: optional(call, 'col.names', stringsOf),
    checkNames: call.flag('check.names', false),
    fill: call.flag('fill', false),
    limit: lineCount(call, 'nrows', -1) ?? null,
    asFactor: valuesOf(call.shape('stringsAsFactors'))?.some((value) => typeof value === 'number')
      ? null
      : (call.flag('stringsAsFactors', false) ?? null),
    missing: missing ?? [],
    decimal: auto('dec', stringOf),
    typed: missing !== undefined && !['logical01', 'logicalYN', 'keepLeadingZeros'].some((formal) => call.has(formal)),
    flavor: flavorOf(call, asTable) ?? null,
    followed:
      (!classes?.values.includes('NULL') &&
        call.flag('strip.white', true) &&
        !call.has('yaml') &&
        !call.has('comment.char')) ||
      undefined,
  });
  if (!settings) return undefined;
  return {
    settings,
    encoding: call.string('encoding', '') === 'Latin-1' ? 'latin1' : '',
    positional:
      settings.header === false || ['select', 'drop', 'col.names', 'colClasses'].some((formal) => call.has(formal)),
    unzips: 'only',
    parse: (input) => parseGuessing(input, settings),
  };
}
