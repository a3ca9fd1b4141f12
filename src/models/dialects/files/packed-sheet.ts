/** A sheet as openxlsx reads it: without its empty rows and columns. */
import {
  allDiffer,
  ANY_COUNT,
  ATOMIC,
  dataset,
  type Interval,
  NULL,
  numbersOf,
  type Shape,
} from '../../../../lattice/index.js';
import type { Cell, NumberFormat, Sheet, SheetRow } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { makeUniqueNames, numberedNames } from '../../shared/names.js';
import { DATES, holdsOnly, LOGICALS, NUMBERS, STRINGS } from './cells.js';
import { allConstant, optional } from './files.js';
import { checkSheetHeader } from './header-row.js';
import {
  cellAt,
  cellsOfColumns,
  isSeenUpTo,
  type SheetKey,
  sheetKey,
  type SheetReader,
  usedColumns,
} from './sheets.js';

interface PackedSettings {
  readonly sheet: SheetKey;
  readonly startRow: number;
  readonly header: boolean;
  readonly rowNames: boolean;
  readonly detectDates: boolean;
  readonly skipsRows: boolean;
  readonly skipsColumns: boolean;
  readonly rows: readonly number[] | null;
  readonly columns: readonly number[] | null;
  readonly missing: readonly string[];
  readonly checkNames: boolean;
  readonly spacer: string;
}

/** openxlsx's own test, which also passes a code of punctuation alone. It sees a quote as `&quot;`. */
const looksLikeDate = ({ id, code }: NumberFormat): boolean =>
  id === 14 || (code !== undefined && /^[mdyhsapAMP !#-%(-/:;=?@[-`{-~]*$/.test(code.slice(code.lastIndexOf(']') + 1)));

const isDay = ({ format, rawText }: Cell, { detectDates }: PackedSettings): boolean =>
  detectDates && format !== undefined && looksLikeDate(format) && Number.isInteger(Number(rawText));

const DAY_MS = 86_400_000;
/** Before March 1900, versions differ on Excel's leap day that never was. */
const FIRST_SURE_DAY = 61;
const LAST_DAY = 2_957_003;

function headerText(cell: Cell | undefined, sheet: Sheet, settings: PackedSettings): string | undefined {
  if (!cell || cell.rawText === 'NA') return undefined;
  if (!isDay(cell, settings))
    return cell.rawText
      ?.replace(/[ \t\r\n]+/g, ' ')
      .replace(/^ | $/g, '')
      .replaceAll(' ', () => settings.spacer);
  const day = Number(cell.rawText);
  const origin = sheet.from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return new Date(origin + day * DAY_MS).toISOString().slice(0, 10);
}

/** Which characters are spaces depends on the platform, but a no-break space is none. */
const OTHER_SPACE = /[^\S \t\r\n\u00a0]/;

function isSureName(cell: Cell, settings: PackedSettings): boolean {
  const { rawText } = cell;
  if (rawText === undefined || OTHER_SPACE.test(rawText)) return false;
  return !isDay(cell, settings) || (Number(rawText) >= FIRST_SURE_DAY && Number(rawText) <= LAST_DAY);
}

function guessColumn(cells: readonly Cell[], seen: boolean, settings: PackedSettings): Shape {
  const kinds = new Set(
    cells.map((cell) => {
      if (cell.rawText === undefined) return 'unclear';
      if (cell.type === 'number') return isDay(cell, settings) ? 'date' : 'number';
      return cell.rawText === 'TRUE' || cell.rawText === 'FALSE' ? 'bool' : 'text';
    }),
  );
  if (kinds.has('text') || (kinds.has('bool') && (kinds.has('number') || kinds.has('date')))) return STRINGS;
  if (!seen) return ATOMIC;
  if (holdsOnly(kinds, 'number')) return NUMBERS;
  return holdsOnly(kinds, 'bool') ? LOGICALS : holdsOnly(kinds, 'date') ? DATES : ATOMIC;
}

/** The cells that the call asks for, and that openxlsx may take for a value. */
function wantedRows({ head }: Sheet, { startRow, rows, columns, missing }: PackedSettings): SheetRow[] {
  const [wantedRow, wantedColumn] = [rows && new Set(rows), columns && new Set(columns)];
  const isMissing = ({ type, shared, rawText }: Cell): boolean =>
    type === 'blank' || (shared === true && rawText !== undefined && missing.includes(rawText));
  return head
    .filter(({ index }) => index + 1 >= startRow && (wantedRow?.has(index + 1) ?? true))
    .map(({ index, cells }) => ({
      index,
      cells: cells.filter((cell) => (wantedColumn?.has(cell.column + 1) ?? true) && !isMissing(cell)),
    }))
    .filter(({ cells }) => cells.length > 0);
}

function parsePacked(sheet: Sheet, settings: PackedSettings): Shape | undefined {
  const { header, rowNames, columns: wanted } = settings;
  if (sheet.unusualMarkup) return undefined;
  const seen = isSeenUpTo(sheet, (settings.rows?.reduce((a, b) => Math.max(a, b), 0) ?? Infinity) - 1);
  const rows = wantedRows(sheet, settings);
  // An empty text is a value or not, by how its markup is spelled.
  const isSolid = ({ rawText, text }: Cell): boolean => rawText !== undefined || Boolean(text?.trim());
  const solid = rows
    .map((row) => ({ ...row, cells: row.cells.filter(isSolid) }))
    .filter(({ cells }) => cells.length > 0);
  const [first] = rows;
  if (!first) return seen ? NULL : undefined;
  const later = seen ? [] : [...sheet.laterColumns].filter((column) => wanted?.includes(column + 1) ?? true);
  const used = usedColumns(rows, later);
  if (solid[0]?.index !== first.index || usedColumns(solid, []).length < used.length) return undefined;
  if (header && !first.cells.every((cell) => isSureName(cell, settings))) return undefined;

  const kept = settings.skipsColumns ? used : Array.from({ length: (used.at(-1) ?? 0) + 1 }, (_, column) => column);
  if (header) checkSheetHeader(rows, kept);
  const texts = kept.map(
    (column, i) => (header ? headerText(cellAt(first, column), sheet, settings) : undefined) ?? `X${i + 1}`,
  );
  // Taking the first column out of the table makes the others' names unique.
  if (rowNames && !allDiffer(texts)) return undefined;
  const own = texts.slice(Number(rowNames));
  const names = !header ? numberedNames('X', own.length) : settings.checkNames ? makeUniqueNames(own) : own;

  const count = (some: readonly SheetRow[]): number =>
    (settings.skipsRows ? some.length : (some.at(-1)?.index ?? 0) - first.index + 1) - Number(header);
  const counted: Interval = seen ? [count(solid), count(rows)] : ANY_COUNT;
  const cellsOf = cellsOfColumns(rows.slice(Number(header)));
  const shapeOf = (column: number): Shape =>
    rows.length === Number(header) && seen ? LOGICALS : guessColumn(cellsOf(column), seen, settings);
  return dataset(
    kept.slice(Number(rowNames)).map((column, i) => ({ name: names[i] ?? '', shape: shapeOf(column) })),
    { flavor: 'data.frame', rows: counted },
  );
}

export function packedSheetReader(call: Call): SheetReader | undefined {
  const settings = allConstant({
    sheet: sheetKey(call),
    startRow: call.number('startRow', 1),
    header: call.flag('colNames', true),
    rowNames: call.flag('rowNames', false),
    detectDates: call.flag('detectDates', false),
    skipsRows: call.flag('skipEmptyRows', true),
    skipsColumns: call.flag('skipEmptyCols', true),
    rows: optional(call, 'rows', numbersOf),
    columns: optional(call, 'cols', numbersOf),
    missing: call.strings('na.strings', ['NA']),
    checkNames: call.flag('check.names', false),
    spacer: call.string('sep.names', '.'),
  });
  if (!settings || call.has('namedRegion') || call.flag('fillMergedCells', false) !== false) return undefined;
  const plain = settings.startRow === 1 && settings.header && !settings.columns && !settings.rows && !settings.rowNames;
  return { settings, format: 'xlsx', plain, parse: (sheet) => parsePacked(sheet, settings) };
}
