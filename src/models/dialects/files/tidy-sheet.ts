/** A sheet as readxl reads it: the smallest rectangle that holds all cells. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ATOMIC,
  type CellValue,
  constant,
  dataset,
  type Dataset,
  type Distinct,
  distinctAmong,
  type Element,
  exactly,
  type Interval,
  listOf,
  MAX_DISTINCT,
  numbersOf,
  openDataset,
  type Shape,
  stringOf,
  stringsOf,
  truthOf,
  withDistinct,
} from '../../../../lattice/index.js';
import {
  type Cell,
  columnIndex,
  type NumberFormat,
  type Sheet,
  type SheetRow,
  type Workbook,
} from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { DATES, LOGICALS, NUMBERS, STRINGS, trimBlanks } from './cells.js';
import { argumentsOfCallTo } from './connections.js';
import { allConstant, optional } from './files.js';
import { checkSheetHeader } from './header-row.js';
import { repairNames } from './name-repair.js';
import { extensionOf } from './paths.js';
import {
  cellAt,
  cellsOfColumns,
  isSeenUpTo,
  readSheet,
  sheetKey,
  type SheetKey,
  type SheetReader,
  usedColumns,
} from './sheets.js';
import { lineCount } from './counts.js';

/** Counted from 0, both ends included; `null` leaves it to the cells. */
interface Area {
  readonly rows: Interval | null;
  readonly columns: Interval | null;
}

const within = (value: number, [from, to]: Interval): boolean => value >= from && value <= to;

const BUILT_IN_DATES: readonly Interval[] = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
];
const FIRST_CUSTOM_FORMAT = 164;

function isDateFormat({ id, code = '' }: NumberFormat): boolean | undefined {
  if (id < FIRST_CUSTOM_FORMAT) return BUILT_IN_DATES.some((ids) => within(id, ids));
  const bare = code.replace(/"[^"]*"|[\\_].|\[[^[\]]*\]/g, '');
  const isDate = /[dmyhs]/i.test(bare);
  // Some versions take any `g` for the start of `General`.
  return isDate && /g/i.test(code) ? undefined : isDate;
}

/** A column takes the last of these that one of its cells has. */
const GUESSES = [LOGICALS, DATES, NUMBERS, STRINGS];

function isMissing({ type, text }: Cell, { missing, trim }: TidySettings): boolean | undefined {
  if (type === 'blank') return true;
  if (text === undefined) return type === 'unclear' || missing.some(Boolean) ? undefined : false;
  // A long number in an .xls file is compared by its first digits.
  if (type === 'number' && text.length > 6 && missing.some((na) => Math.abs(Number(na) / Number(text) - 1) < 1e-5))
    return undefined;
  return missing.includes(trim ? trimBlanks(text) : text);
}

/** The least and the most that a cell makes of its column, as places in `GUESSES`. */
function rankOf(cell: Cell, settings: TidySettings): Interval {
  const missing = isMissing(cell, settings);
  if (missing || cell.type === 'bool') return [0, 0];
  const isDate = cell.format ? isDateFormat(cell.format) : false;
  const [least, most] = cell.type === 'number' ? [isDate === false ? 2 : 1, isDate ? 1 : 2] : [3, 3];
  return [missing === undefined ? 0 : least, most];
}

function guessColumn(cells: readonly Cell[], complete: boolean, settings: TidySettings): Shape {
  let [least, most] = [0, complete ? 0 : 3];
  for (const cell of cells) {
    const [from, to] = rankOf(cell, settings);
    [least, most] = [Math.max(least, from), Math.max(most, to)];
    if (least === 3) break;
  }
  return (least === most ? GUESSES[least] : undefined) ?? ATOMIC;
}

function headerText(cell: Cell | undefined, settings: TidySettings): string | undefined {
  const missing = cell ? isMissing(cell, settings) : true;
  if (missing !== false) return missing && '';
  return settings.trim && cell?.text !== undefined ? trimBlanks(cell.text) : cell?.text;
}

/** Only where every cell has the column's own type: readxl converts or drops the others. */
function valueOf(cell: Cell | undefined, type: Element, settings: TidySettings): CellValue | undefined {
  const missing = cell ? isMissing(cell, settings) : true;
  if (!cell || missing !== false) return missing ? null : undefined;
  if (cell.type !== type || cell.text === undefined) return undefined;
  if (type === 'string') return (settings.trim ? trimBlanks(cell.text) : cell.text) || undefined;
  const isDate = cell.format ? isDateFormat(cell.format) : false;
  return isDate === false && /^-?\d{1,9}(\.\d{1,4})?$/.test(cell.text) ? Number(cell.text) + 0 : undefined;
}

/** The values of a column in these rows, where `undefined` stands for one without cells. */
function distinctIn(
  rows: readonly (SheetRow | undefined)[],
  column: number,
  shape: Shape,
  settings: TidySettings,
): Distinct | undefined {
  if (rows.length === 0 || shape.kind !== 'vector' || !['string', 'number'].includes(shape.element)) return undefined;
  const seen = new Set<CellValue>();
  for (const row of rows) {
    const value = valueOf(row && cellAt(row, column), shape.element, settings);
    if (value === undefined || seen.add(value).size > MAX_DISTINCT.values) return undefined;
  }
  return distinctAmong(seen);
}

const TYPE_COLUMNS: Readonly<Record<string, Shape>> = {
  text: STRINGS,
  numeric: NUMBERS,
  date: DATES,
  logical: LOGICALS,
  list: listOf(),
};

interface TidySettings {
  readonly sheet: SheetKey;
  readonly area: Area | null;
  readonly skip: number;
  readonly limit: number;
  readonly names: boolean | readonly string[];
  readonly types: readonly string[] | null;
  readonly trim: boolean;
  readonly repair: string;
  readonly missing: readonly string[];
  /** From how many rows types are guessed; `null` if that is not known. */
  readonly guessed: number | null;
}

const NO_COLUMNS = dataset([], { flavor: 'tibble', rows: exactly(0) });

function parseTidily(sheet: Sheet, settings: TidySettings): Dataset | undefined {
  const { area, names: given, types } = settings;
  const header = Number(given === true);
  const isWanted = (column: number): boolean => !area?.columns || within(column, area.columns);
  const candidates = sheet.head
    .filter(({ index }) => index >= (area ? (area.rows?.[0] ?? 0) : settings.skip))
    .map((row) => (area?.columns ? { ...row, cells: row.cells.filter(({ column }) => isWanted(column)) } : row))
    .filter(({ cells }) => cells.length > 0);
  const top = area?.rows?.[0] ?? candidates[0]?.index ?? Infinity;
  const bottom = area ? (area.rows?.[1] ?? Infinity) : top + header + settings.limit - 1;
  const rows = candidates.filter(({ index }) => index <= bottom);
  const seen = isSeenUpTo(sheet, bottom);
  const [firstRow] = rows;
  if (!firstRow) return seen ? NO_COLUMNS : undefined;
  const used = usedColumns(rows, seen ? [] : [...sheet.laterColumns].filter(isWanted));
  const [left, right] = area?.columns ?? [used[0] ?? 0, used.at(-1) ?? -1];
  // The cells past the head that widen the table may lie below its end.
  if (!area?.columns && bottom < sheet.lastRow && used.length > usedColumns(rows, []).length) return undefined;

  const positions = Array.from({ length: right - left + 1 }, (_, i) => left + i);
  const typeAt = (i: number): string => types?.[types.length === 1 ? 0 : i] ?? 'guess';
  const kept = positions.filter((_, i) => typeAt(i) !== 'skip' && typeAt(i) !== 'blank');
  const nameAt = (column: number, i: number): string | undefined => {
    if (typeof given === 'boolean')
      return given && firstRow.index === top ? headerText(cellAt(firstRow, column), settings) : '';
    return given.length === kept.length
      ? given[i]
      : given.length === positions.length
        ? given[column - left]
        : undefined;
  };
  if (given === true && firstRow.index === top) checkSheetHeader(rows, kept);
  const texts = kept.map(nameAt);
  const names = texts.every((text) => text !== undefined) ? repairNames(texts, settings.repair) : undefined;
  if (!names) return undefined;

  const reachesEnd = bottom >= sheet.lastRow && !area?.columns;
  const last = area?.rows?.[1] ?? (seen ? rows.at(-1)?.index : reachesEnd ? sheet.lastRow : undefined);
  const count = last === undefined || !Number.isFinite(last) ? undefined : last - top + 1 - header;
  const sampleEnd = Math.min(bottom, top + header + (settings.guessed ?? 0) - 1);
  const sample = cellsOfColumns(rows.filter(({ index }) => within(index, [top + header, sampleEnd])));
  const complete = settings.guessed !== null && isSeenUpTo(sheet, sampleEnd);
  const shapeOf = (column: number): Shape => {
    const type = typeAt(column - left);
    if (type === 'guess') return guessColumn(sample(column), complete, settings);
    // Where one type is guessed and there is no row, all columns are logical.
    return !count && types?.includes('guess') ? ANY_COLUMN : (TYPE_COLUMNS[type] ?? ATOMIC);
  };
  const isSmall =
    seen && count !== undefined && kept.length <= MAX_DISTINCT.columns && count * kept.length <= MAX_DISTINCT.cells;
  const byIndex = new Map(isSmall ? rows.map((row) => [row.index, row]) : []);
  const body = Array.from({ length: isSmall ? count : 0 }, (_, i) => byIndex.get(top + header + i));
  const withValues = (column: number, shape: Shape): Shape =>
    withDistinct(shape, distinctIn(body, column, shape, settings));
  return dataset(
    kept.map((column, i) => ({ name: names[i] ?? '', shape: withValues(column, shapeOf(column)) })),
    { flavor: 'tibble', rows: count === undefined ? ANY_COUNT : exactly(count) },
  );
}

const GUESSED_ROWS = 1000;

/** A sheet as readxl takes it by default, from this row on. */
export const guessedSheet = (sheet: Sheet, skip: number): Dataset | undefined =>
  parseTidily(sheet, {
    ...{ sheet: 1, area: null, skip, limit: Infinity, names: true },
    ...{ types: null, trim: true, repair: 'unique', missing: [''], guessed: GUESSED_ROWS },
  });

/** `B2:D9`, perhaps after a sheet's name. */
function parseRange(shape: Shape): (Area & { sheet?: string }) | undefined {
  const match = /^(?:'?([^!]+?)'?!)?\$?([A-Z]{1,3})\$?(\d+):\$?([A-Z]{1,3})\$?(\d+)$/i.exec(stringOf(shape) ?? '');
  if (!match) return undefined;
  const [, sheet, left = '', top, right = '', bottom] = match;
  const rows: Interval = [Number(top) - 1, Number(bottom) - 1];
  const columns: Interval = [columnIndex(left), columnIndex(right)];
  return rows[0] <= rows[1] && columns[0] <= columns[1] ? { rows, columns, sheet } : undefined;
}

const [BY_ROWS, BY_COLUMNS] = [new Set(['cell_rows']), new Set(['cell_cols'])];

/** From the least to the greatest of some numbers, or of the columns in `"B:D"` or `c("B", "D")`. */
function spanOf(shape: Shape | undefined): Interval | undefined {
  const letters = stringsOf(shape)?.flatMap((text) => text.split(':'));
  const places = letters?.every((text) => /^[A-Z]{1,3}$/i.test(text))
    ? letters.map(columnIndex)
    : numbersOf(shape)?.map((place) => place - 1);
  const sorted = places?.toSorted((a, b) => a - b) ?? [];
  const [from, to] = [sorted[0] ?? -1, sorted.at(-1) ?? -1];
  return from >= 0 && sorted.every(Number.isInteger) && to < 2 ** 20 ? [from, to] : undefined;
}

function areaOf(call: Call): (Area & { sheet?: string }) | null | undefined {
  const spanIn = (names: ReadonlySet<string>): Interval | null =>
    spanOf(argumentsOfCallTo(call, call.arg('range'), names)?.[0]?.shape) ?? null;
  const [rows, columns] = [spanIn(BY_ROWS), spanIn(BY_COLUMNS)];
  return rows || columns ? { rows, columns } : optional(call, 'range', parseRange);
}

/** `read_excel` goes by the file's ending, and looks inside only where that tells nothing. */
function formatOf(call: Call, path: Shape): Workbook['format'] | null {
  const ending = /^read_xlsx?$/.test(call.name) ? call.name.slice('read_'.length) : extensionOf(path);
  return ending === 'xls' || ending === 'xlsx' ? ending : null;
}

function tidySheetReader(call: Call, path: Shape): SheetReader | undefined {
  const area = areaOf(call);
  const limit = lineCount(call, 'n_max', Infinity);
  const names = call.shape('col_names', constant(true));
  const settings = allConstant({
    sheet: area?.sheet ?? sheetKey(call),
    area,
    skip: lineCount(call, 'skip', 0),
    limit,
    names: stringsOf(names) ?? truthOf(names),
    types: optional(call, 'col_types', stringsOf),
    trim: call.flag('trim_ws', true),
    repair: call.string('.name_repair', 'unique'),
    guessed: call.number('guess_max', Math.min(GUESSED_ROWS, limit ?? 0)) ?? null,
    missing: call.strings('na', ['']),
  });
  if (!settings) return undefined;
  const plain = !['range', 'skip', 'col_names', 'col_types'].some((formal) => call.has(formal));
  return { settings, format: formatOf(call, path), plain, parse: (sheet) => parseTidily(sheet, settings) };
}

export const readTidySheet = (call: Call, path: Shape): Shape =>
  readSheet(call, path, tidySheetReader(call, path)) ??
  openDataset([], { flavor: 'tibble' }, call.has('col_types') ? ANY_COLUMN : ATOMIC);
