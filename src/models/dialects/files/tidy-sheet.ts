/** A sheet as readxl reads it: the smallest rectangle that holds all cells. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ATOMIC,
  constant,
  dataset,
  type Dataset,
  exactly,
  type Field,
  type Interval,
  listOf,
  openDataset,
  type Shape,
  stringOf,
  stringsOf,
  truthOf,
  vector,
} from '../../../../lattice/index.js';
import { columnIndex, type Sheet, type SheetRow } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { NUMBERS, STRINGS } from './cells.js';
import { allConstant, optional } from './files.js';
import { repairNames } from './name-repair.js';
import { cellAt, headerText, readWorkbook, sheetKey, type SheetKey, type SheetReader, usedColumns } from './sheets.js';
import { trimBlanks } from './text-source.js';

/** Counted from 0, both ends included. */
interface Area {
  readonly rows: Interval;
  readonly columns: Interval;
}

const isWhole = ({ head, lastRow }: Sheet): boolean => (head.at(-1)?.index ?? -1) === lastRow;
const within = (value: number, [from, to]: Interval): boolean => value >= from && value <= to;

/** A number with a style may be a date, so only unstyled ones count. */
function guessColumn(body: readonly SheetRow[], column: number): Shape {
  const cells = body.flatMap((row) => cellAt(row, column) ?? []);
  if (cells.some(({ type, text }) => type === 'string' && text.trim() !== '' && text.trim() !== 'NA')) return STRINGS;
  return cells.length > 0 && cells.every(({ type, styled }) => type === 'number' && !styled) ? NUMBERS : ATOMIC;
}

const TYPE_COLUMNS: Readonly<Record<string, Shape>> = {
  text: STRINGS,
  numeric: NUMBERS,
  date: vector('date'),
  logical: vector('bool'),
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
  readonly typed: boolean;
}

function parseTidily(
  sheet: Sheet,
  { area, skip, limit, names: given, types, trim, repair, typed }: TidySettings,
): Dataset | undefined {
  const header = Number(given === true);
  const top = area?.rows[0] ?? sheet.head.find(({ index }) => index >= skip)?.index;
  if (top === undefined || top > (sheet.head.at(-1)?.index ?? -1)) return undefined;
  const bottom = area?.rows[1] ?? top + header + limit - 1;
  const rows = sheet.head.filter(({ index }) => within(index, [top, bottom]));
  const seen = isWhole(sheet) || bottom <= (sheet.head.at(-1)?.index ?? -1);
  const used = usedColumns(rows, seen ? [] : sheet.laterColumns);
  if (
    !area &&
    !seen &&
    bottom < sheet.lastRow &&
    sheet.laterColumns.size > 0 &&
    used.length > usedColumns(rows, []).length
  )
    return undefined;
  const [left, right] = area?.columns ?? [used[0] ?? 0, used.at(-1) ?? -1];
  if (!used.some((column) => within(column, [left, right]))) return undefined;

  const positions = Array.from({ length: right - left + 1 }, (_, i) => left + i);
  const first = rows[0]?.index === top ? rows[0] : undefined;
  const texts =
    typeof given !== 'boolean'
      ? given
      : positions.map((column) => (given && first ? headerText(cellAt(first, column)) : ''));
  if (texts.length !== positions.length || !texts.every((text) => text !== undefined)) return undefined;
  const body = rows.filter(({ index }) => index >= top + header);
  const columns = positions.flatMap((column, i): Field[] => {
    const type = types?.[types.length === 1 ? 0 : i] ?? 'guess';
    const shape =
      type === 'guess' ? (seen && typed ? guessColumn(body, column) : ATOMIC) : (TYPE_COLUMNS[type] ?? ATOMIC);
    const name = texts[i] ?? '';
    return type === 'skip' ? [] : [{ name: trim && given === true ? trimBlanks(name) : name, shape }];
  });
  const names = repairNames(
    columns.map(({ name }) => name),
    repair,
  );
  const last = area?.rows[1] ?? (seen ? rows.at(-1)?.index : bottom >= sheet.lastRow ? sheet.lastRow : undefined);
  const count = last === undefined || !Number.isFinite(last) ? ANY_COUNT : exactly(last - top + 1 - header);
  return (
    names &&
    dataset(
      columns.map(({ shape }, i) => ({ name: names[i] ?? '', shape })),
      { flavor: 'tibble', rows: count },
    )
  );
}

/** A sheet as readxl takes it by default. */
export const guessedSheet = (sheet: Sheet): Dataset | undefined =>
  parseTidily(sheet, {
    ...{ sheet: 1, area: null, skip: 0, limit: Infinity, names: true },
    ...{ types: null, trim: true, repair: 'unique', typed: true },
  });

/** `B2:D9`, perhaps after a sheet's name. */
function parseRange(shape: Shape): (Area & { sheet?: string }) | undefined {
  const match = /^(?:'?([^!]+?)'?!)?\$?([A-Z]{1,3})\$?(\d+):\$?([A-Z]{1,3})\$?(\d+)$/i.exec(stringOf(shape) ?? '');
  if (!match) return undefined;
  const [, sheet, left = '', top, right = '', bottom] = match;
  const area: Area = { rows: [Number(top) - 1, Number(bottom) - 1], columns: [columnIndex(left), columnIndex(right)] };
  return area.rows[0] <= area.rows[1] && area.columns[0] <= area.columns[1] ? { ...area, sheet } : undefined;
}

function tidySheetReader(call: Call): SheetReader | undefined {
  const area = optional(call, 'range', parseRange);
  const names = call.shape('col_names', constant(true));
  const settings = allConstant({
    sheet: area?.sheet ?? sheetKey(call),
    area,
    skip: call.number('skip', 0),
    limit: call.number('n_max', Infinity),
    names: stringsOf(names) ?? truthOf(names),
    types: optional(call, 'col_types', stringsOf),
    trim: call.flag('trim_ws', true),
    repair: call.string('.name_repair', 'unique'),
    typed: !call.has('na') && !call.has('guess_max'),
    missing: call.strings('na', []),
  });
  if (!settings) return undefined;
  const plain = !['range', 'skip', 'col_names', 'col_types'].some((formal) => call.has(formal));
  return { settings, plain, parse: (sheet) => parseTidily(sheet, settings) };
}

export const readTidySheet = (call: Call, path: Shape): Shape =>
  readWorkbook(call, path, tidySheetReader(call)) ??
  openDataset([], { flavor: 'tibble' }, call.has('col_types') ? ANY_COLUMN : ATOMIC);
