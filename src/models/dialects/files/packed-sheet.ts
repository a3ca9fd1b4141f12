/** A sheet as openxlsx reads it. */
import { ATOMIC, type Dataset, dataset, numbersOf } from '../../../../lattice/index.js';
import type { Cell, Sheet } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { makeUniqueNames } from '../../shared/names.js';
import { allConstant, optional } from './files.js';
import { cellAt, headerText, type SheetKey, sheetKey, type SheetReader, usedColumns } from './sheets.js';

interface PackedSettings {
  readonly sheet: SheetKey;
  readonly startRow: number;
  readonly header: boolean;
  readonly columns: readonly number[] | null;
  readonly checkNames: boolean;
  readonly spacer: string;
}

/** openxlsx leaves out empty rows and columns, and takes a cell with `NA` for empty. */
function parsePacked(
  sheet: Sheet,
  { startRow, header, columns, checkNames, spacer }: PackedSettings,
): Dataset | undefined {
  const rows = sheet.head.filter(({ index }) => index >= startRow - 1);
  const [first] = rows;
  const isSolid = ({ type, text }: Cell): boolean => type !== 'error' && text.trim() !== '' && text !== 'NA';
  const solid = usedColumns(
    rows.map((row) => ({ ...row, cells: row.cells.filter(isSolid) })),
    [],
  );
  const used = usedColumns(rows, sheet.laterColumns);
  if (!first?.cells.some(isSolid) || solid.length < used.length) return undefined;
  const wanted = columns && new Set(columns);
  const isWanted = (column: number): boolean => wanted?.has(column + 1) ?? true;
  const kept = used.filter(isWanted);
  if (!first.cells.some(({ column }) => isWanted(column))) return undefined;
  // openxlsx garbles some inline strings.
  if (header && !first.cells.every((cell) => isSolid(cell) && !cell.inline)) return undefined;
  const texts = kept.map((column) => (header ? headerText(cellAt(first, column)) : ''));
  if (!texts.every((text) => text !== undefined)) return undefined;
  const names = texts.map((text, i) => text.trim().replace(/[ \t\r\n]+/g, () => spacer) || `X${i + 1}`);
  return dataset(
    (checkNames ? makeUniqueNames(names) : names).map((name) => ({ name, shape: ATOMIC })),
    { flavor: 'data.frame' },
  );
}

export function packedSheetReader(call: Call): SheetReader | undefined {
  const settings = allConstant({
    sheet: sheetKey(call),
    startRow: call.number('startRow', 1),
    header: call.flag('colNames', true),
    columns: optional(call, 'cols', numbersOf),
    checkNames: call.flag('check.names', false),
    spacer: call.string('sep.names', '.'),
  });
  const unfollowed = ['rowNames', 'skipEmptyCols', 'rows', 'namedRegion', 'na.strings', 'fillMergedCells'];
  if (!settings || unfollowed.some((formal) => call.has(formal))) return undefined;
  const plain = settings.startRow === 1 && settings.header && !settings.columns;
  return { settings, plain, parse: (sheet) => parsePacked(sheet, settings) };
}
