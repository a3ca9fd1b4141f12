/** The sheets of an .xls workbook of Excel 5 to 2003. */
import type { DataFile } from '../../data-file.js';
import { iconv } from '../../libraries.js';
import { corrupt, DataProblem, decoding } from '../problem.js';
import { UNDECODABLE } from '../text.js';
import { compoundStream } from './compound-file.js';
import { type Cell, type NumberFormat, type Sheet, SheetBuilder, unclearCell, type Workbook } from './sheet.js';
import { RECORD, recordsFrom, StringReader, type XlsRecord } from './xls-records.js';

const EXCEL_97 = 0x600;
const EXCEL_5 = 0x500;
const MAX_COLUMNS = 256;
/** The value of a cell follows its row, column and style. */
const VALUE = 6;

interface Globals {
  readonly sheets: { name: string; start: number; isTable: boolean }[];
  readonly strings: string[];
  readonly formats: readonly NumberFormat[];
  readonly stringAt: (record: XlsRecord, at: number, lengthSize: 1 | 2) => string;
}

function readGlobals(stream: Buffer): Globals {
  const version = stream.readUint16LE(0) === RECORD.start ? stream.readUint16LE(4) : 0;
  if (version !== EXCEL_97 && version !== EXCEL_5)
    throw new DataProblem('is of an Excel version that is not supported');
  let codePage = 'cp1252';
  const stringAt: Globals['stringAt'] = (record, at, lengthSize) => {
    if (version === EXCEL_97) return new StringReader(record, at).string(lengthSize);
    const from = at + lengthSize;
    const bytes = record.data.subarray(from, from + record.data.readUintLE(at, lengthSize));
    return iconv().decode(bytes, iconv().encodingExists(codePage) ? codePage : 'ascii');
  };
  const [sheets, strings]: [Globals['sheets'], string[]] = [[], []];
  const codes = new Map<number, string>();
  const formatIds: number[] = [];
  for (const record of recordsFrom(stream, 0)) {
    const { type, data } = record;
    if (type === RECORD.password) throw new DataProblem('is encrypted');
    if (type === RECORD.codePage) codePage = `cp${data.readUint16LE(0)}`;
    if (type === RECORD.style) formatIds.push(data.readUint16LE(2));
    if (type === RECORD.format) codes.set(data.readUint16LE(0), stringAt(record, 2, version === EXCEL_97 ? 2 : 1));
    if (type === RECORD.sheet)
      sheets.push({ name: stringAt(record, 6, 1), start: data.readUint32LE(0), isTable: data[5] === 0 });
    if (type === RECORD.strings) {
      const [reader, count] = [new StringReader(record, 8), data.readUint32LE(4)];
      while (strings.length < count && !reader.isAtEnd) strings.push(reader.string(2));
    }
  }
  return { sheets, strings, formats: formatIds.map((id) => ({ id, code: codes.get(id) })), stringAt };
}

/** A number in 30 bits: an integer or the start of a double, perhaps in hundredths. */
function shortNumber(packed: number): number {
  const double = Buffer.alloc(8);
  double.writeInt32LE(packed & ~3, 4);
  return (packed & 2 ? packed >> 2 : double.readDoubleLE()) / (packed & 1 ? 100 : 1);
}

/** readxl prints 17 digits of a fraction, with an exponent where that is small. */
function numberText(value: number): string | undefined {
  if (Number.isSafeInteger(value)) return String(value);
  return Math.abs(value) >= 1e-4 && Math.abs(value) < 1e15 ? value.toPrecision(17).replace(/0+$/, '') : undefined;
}

/** libxls ends a text at a zero, and knows other code pages. */
const textCell = (column: number, text: string | undefined): Cell =>
  text === undefined || text.includes('\0') || text.includes(UNDECODABLE)
    ? unclearCell(column)
    : { column, type: 'string', text };

const boolCell = (column: number, value: number | undefined): Cell => ({
  column,
  type: 'bool',
  text: value ? 'TRUE' : 'FALSE',
});

/** The cells of a record. A formula's text follows in a record of its own. */
function cellsOf(record: XlsRecord, { strings, formats, stringAt }: Globals): Cell[] {
  const { type, data } = record;
  const column = data.length >= VALUE ? data.readUint16LE(2) : 0;
  const numberCell = (value: number, nth = 0): Cell => ({
    column: column + nth,
    type: 'number',
    text: numberText(value),
    format: formats[data.readUint16LE(4 + 6 * nth)],
  });
  const blank: Cell = { column, type: 'blank', text: '' };
  switch (type) {
    case RECORD.sharedLabel:
      return [textCell(column, strings[data.readUint32LE(VALUE)])];
    case RECORD.label:
    case RECORD.richLabel:
      return [textCell(column, stringAt(record, VALUE, 2))];
    case RECORD.number:
      return [numberCell(data.readDoubleLE(VALUE))];
    case RECORD.shortNumber:
    case RECORD.numbers: {
      const length = type === RECORD.numbers ? (data.length - 6) / 6 : 1;
      return Array.from({ length }, (_, nth) => numberCell(shortNumber(data.readInt32LE(VALUE + 6 * nth)), nth));
    }
    case RECORD.boolOrError:
      return [data[VALUE + 1] ? blank : boolCell(column, data[VALUE])];
    case RECORD.formula:
    case RECORD.otherFormula:
      if (data.readUint16LE(VALUE + 6) !== 0xffff) return [numberCell(data.readDoubleLE(VALUE))];
      return [
        [textCell(column, undefined), boolCell(column, data[VALUE + 2]), blank][data.readUint8(VALUE)] ??
          textCell(column, ''),
      ];
    default:
      return [];
  }
}

function readSheet(stream: Buffer, start: number, globals: Globals): Sheet {
  // Cells may come in any order, and a later one replaces an earlier one.
  const rows: Cell[][] = [];
  let [lastRow, lastColumn] = [-1, -1];
  for (const record of recordsFrom(stream, start)) {
    const isFormulaText = record.type === RECORD.formulaText && lastRow >= 0;
    const cells = isFormulaText ? [textCell(lastColumn, globals.stringAt(record, 0, 2))] : cellsOf(record, globals);
    if (cells.length > 0 && !isFormulaText) lastRow = record.data.readUint16LE(0);
    for (const cell of cells) {
      lastColumn = cell.column;
      if (lastColumn >= MAX_COLUMNS) throw corrupt('a cell is out of place');
      (rows[lastRow] ??= [])[lastColumn] = cell;
    }
  }
  const sheet = new SheetBuilder();
  rows.forEach((cells, row) => cells.forEach((cell) => sheet.add(row, cell)));
  return sheet;
}

export function readXls(file: DataFile): Workbook {
  const stream = compoundStream(file, ['Workbook', 'Book']);
  if (!stream) throw new DataProblem('is an encrypted workbook, or another kind of Office document');
  const globals = decoding('xls', () => readGlobals(stream));
  if (globals.sheets.length === 0) throw corrupt('it lists no sheets');
  return {
    format: 'xls',
    names: globals.sheets.map(({ name }) => name),
    sheet(index) {
      const entry = globals.sheets[index];
      return entry?.isTable ? decoding('xls', () => readSheet(stream, entry.start, globals)) : undefined;
    },
  };
}
