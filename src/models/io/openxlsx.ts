/** openxlsx, and the other packages that write workbooks. */
import {
  ATOMIC,
  type Dataset,
  dataset,
  NULL,
  numbersOf,
  object,
  openDataset,
  orNull,
  scalar,
} from '../../../lattice/index.js';
import type { Cell, Sheet } from '../../project/data/index.js';
import type { Call } from '../call.js';
import type { Rows } from '../model.js';
import { makeUniqueNames } from '../shared/names.js';
import {
  allConstant,
  opaqueReader,
  opaqueWriter,
  optional,
  reader,
  writeContents,
  writer,
} from '../dialects/files/files.js';
import {
  cellAt,
  headerText,
  readWorkbook,
  type SheetKey,
  sheetKey,
  sheetNames,
  type SheetReader,
  usedColumns,
} from './sheets.js';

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

function packedSheetReader(call: Call): SheetReader | undefined {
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

const FRAME = openDataset([], { flavor: 'data.frame' }, ATOMIC);

export const openxlsxRows: Rows = {
  // An empty sheet gives NULL and a warning.
  'read.xlsx readWorkbook': reader(
    `xlsxFile:resource, sheet, startRow, colNames:flag, rowNames:flag, detectDates:flag, skipEmptyRows:flag,
     skipEmptyCols:flag, rows, cols, check.names:flag, sep.names, namedRegion, na.strings, fillMergedCells:flag`,
    (call, path) => readWorkbook(call, path, packedSheetReader(call)) ?? orNull(FRAME),
  ),
  getSheetNames: sheetNames('file:resource'),
  'write.xlsx': writer('x:data, file:resource, asTable:flag, overwrite:flag, sheetName, ...', (call, path) => {
    writeContents(
      call,
      path,
      call.dots.length > 0 || (call.has('sheetName') && call.shape('x').kind !== 'dataset') ? 'other' : 'xlsx',
      call.shape('x'),
    );
    return call.unknown();
  }),
  createWorkbook: { signature: 'creator, title, subject, category', result: object() },
  loadWorkbook: { ...opaqueReader('file:resource, xlsxFile, isUnzipped:flag, ...', object()), step: undefined },
  createStyle: { signature: '...', result: object() },
  'addWorksheet addStyle setColWidths mergeCells freezePane': { signature: 'wb:written, ...', effects: ['invisible'] },
  'writeData writeDataTable': { signature: 'wb:written, sheet, x:data, ...', effects: ['invisible'] },
  saveWorkbook: opaqueWriter('wb:handle, file:resource, overwrite:flag, returnValue:flag', (call) => call.unknown()),
};

export const writexlRows: Rows = {
  write_xlsx: writer('x:data, path:resource, col_names:flag, format_headers:flag, ...', (call, path) => {
    writeContents(call, path, call.flag('col_names', true) ? 'xlsx' : 'other', call.shape('x'));
    return scalar('string');
  }),
};

export const xlsxRows: Rows = {
  'read.xlsx read.xlsx2': opaqueReader('file:resource, sheetIndex, sheetName, ...', (call) =>
    call.dots.some(({ name }) => name === 'as.data.frame') ? call.unknown() : orNull(FRAME),
  ),
  'write.xlsx write.xlsx2': opaqueWriter('x:data, file:resource, sheetName, ...', () => NULL),
};
