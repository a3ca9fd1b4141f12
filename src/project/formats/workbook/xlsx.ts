/** The sheets of an .xlsx workbook. */
import { type DataFile, fileBytes } from '../../data-file.js';
import { corrupt, DataProblem } from '../problem.js';
import { UNDECODABLE } from '../text.js';
import {
  type Cell,
  columnIndex,
  type NumberFormat,
  type Sheet,
  SheetBuilder,
  unclearCell,
  type Workbook,
} from './sheet.js';
import {
  type Attributes,
  hasEscape,
  relatedParts,
  scanPart,
  type Spelling,
  StringItem,
  unlessBlank,
} from './xlsx-parts.js';

const MAX_SHEETS = 65_535;

/** `null` from the first item without a text on: some versions of readxl skip it, and so shift all later ones. */
function readSharedStrings(file: DataFile, part: string | undefined): (Spelling | null)[] {
  const strings: (Spelling | null)[] = [];
  let item = new StringItem();
  scanPart(file, part, {
    open: (tag) => (tag === 'si' ? (item = new StringItem()) : item.open(tag)),
    close(tag, text) {
      if (tag === 'si') strings.push(item.runs.length === 0 || strings.at(-1) === null ? null : item.spelling());
      else item.close(tag, text);
    },
  });
  return strings;
}

/** The number format of each style. */
function readFormats(file: DataFile, part: string | undefined): NumberFormat[] {
  const codes = new Map<number, string | undefined>();
  const ids: number[] = [];
  let section = '';
  scanPart(file, part, {
    open(tag, { numFmtId, formatCode }) {
      if (tag === 'numFmts' || tag === 'cellXfs') section = tag;
      if (tag === 'numFmt' && section === 'numFmts') codes.set(Number(numFmtId), formatCode);
      if (tag === 'xf' && section === 'cellXfs') ids.push(Number(numFmtId ?? 0));
    },
    close(tag) {
      if (tag === section) section = '';
    },
  });
  return ids.map((id) => ({ id, code: codes.get(id) }));
}

interface Tables {
  readonly strings: readonly (Spelling | null)[];
  readonly formats: readonly NumberFormat[];
}

interface OpenCell {
  readonly attributes: Attributes;
  hasContent: boolean;
  value?: string;
  inline?: StringItem;
}

/** openxlsx leaves the entities in a text that stands in the sheet. */
const unlessEscaped = (text: string | undefined): string | undefined =>
  text && !/[&<>"']/.test(text) && !hasEscape(text) ? text : undefined;

function cellOf(column: number, { attributes, value, inline }: OpenCell, { strings, formats }: Tables): Cell {
  const { t: type = 'n', s: style } = attributes;
  if (type === 'inlineStr' && inline?.runs.length) {
    const { text, rawText } = inline.spelling();
    return { column, type: 'string', text, rawText: unlessEscaped(rawText) };
  }
  if (type === 's') {
    const spelling = strings[Number(value)];
    if (spelling === undefined) throw corrupt('a cell refers to a missing string');
    return spelling ? { column, type: 'string', ...spelling, shared: true } : unclearCell(column);
  }
  if (value === undefined || type === 'e' || type === 'inlineStr') return { column, type: 'blank', text: '' };
  if (type === 'n')
    return { column, type: 'number', text: value, rawText: value || undefined, format: formats[Number(style)] };
  const text = type === 'b' ? (Number(value) ? 'TRUE' : 'FALSE') : unlessBlank(value);
  if (type === 'b') return { column, type: 'bool', text, rawText: text };
  if (type !== 'str' && type !== 'd') return unclearCell(column);
  return {
    column,
    type: 'string',
    text: hasEscape(text) ? undefined : text,
    rawText: type === 'd' ? undefined : unlessEscaped(value),
  };
}

const unlessGarbled = (cell: Cell): Cell => (cell.text?.includes(UNDECODABLE) ? unclearCell(cell.column) : cell);

function readSheet(file: DataFile, part: string | undefined, tables: Tables): Sheet | undefined {
  const sheet = new SheetBuilder();
  let [row, column] = [-1, -1];
  let cell: OpenCell | undefined;
  const seen = { data: false, oddity: false };
  const found = scanPart(file, part, {
    open(tag, attributes) {
      const { r: place } = attributes;
      if (cell) {
        cell.hasContent = true;
        if (tag === 'is') cell.inline = new StringItem();
        else cell.inline?.open(tag);
        seen.oddity ||=
          cell.inline !== undefined && (cell.inline.isRich || 'xml:space' in attributes || cell.value !== undefined);
      } else if (tag === 'row') {
        [row, column] = [place ? parseInt(place, 10) - 1 : row + 1, -1];
        seen.oddity ||= Object.keys(attributes)[0] !== 'r';
      } else if (tag === 'c') {
        const digits = place?.search(/\d/) ?? -1;
        if (place) [row, column] = [Number(place.slice(digits)) - 1, columnIndex(place.slice(0, digits))];
        else [column, seen.oddity] = [column + 1, true];
        cell = { attributes, hasContent: false };
      } else seen.data ||= tag === 'sheetData';
    },
    close(tag, text) {
      if (!cell) return;
      // Even a space between the tags of an inline string hides it from openxlsx.
      if (tag === 'is') seen.oddity ||= text !== cell.inline?.runs[0];
      if (tag === 'v') cell.value = text;
      else if (tag !== 'c') cell.inline?.close(tag, text);
      else {
        if (cell.hasContent) sheet.add(row, unlessGarbled(cellOf(column, cell, tables)));
        cell = undefined;
      }
    },
  });
  if (!found) throw corrupt('a sheet is missing');
  const { head, laterColumns, lastRow } = sheet;
  return seen.data ? { head, laterColumns, lastRow, unusualMarkup: seen.oddity || found.prefixed } : undefined;
}

export function readXlsx(file: DataFile): Workbook {
  const book = relatedParts(file, '').get('officeDocument') ?? 'xl/workbook.xml';
  if (book.endsWith('.bin')) throw new DataProblem('is an .xlsb workbook, which is not supported');
  const parts = relatedParts(file, book);
  const sheets: { name: string; part: string | undefined }[] = [];
  let from1904 = false;
  scanPart(file, book, {
    open(tag, attributes) {
      if (tag === 'workbookPr') from1904 ||= ['1', 'true'].includes(attributes.date1904 ?? '');
      if (tag !== 'sheet') return;
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      if (sheets.push({ name: attributes.name ?? '', part: parts.get(`#${id}`) }) > MAX_SHEETS)
        throw corrupt('it lists too many sheets');
    },
  });
  if (sheets.length === 0) throw corrupt('it lists no sheets');
  const strings = parts.get('sharedStrings') ?? 'xl/sharedStrings.xml';
  // openxlsx finds the parts by their usual names, and does not count a sheet that has none.
  const isUsual =
    book.endsWith('workbook.xml') && strings.endsWith('sharedStrings.xml') && sheets.every(({ part }) => part);
  return {
    format: 'xlsx',
    names: sheets.map(({ name }) => name),
    sheet(index) {
      const tables = { strings: readSharedStrings(file, strings), formats: readFormats(file, parts.get('styles')) };
      const sheet = readSheet(file, sheets[index]?.part, tables);
      const isOtherCase = tables.strings.length > 0 && !fileBytes(file).includes(strings);
      return sheet && { ...sheet, from1904, unusualMarkup: sheet.unusualMarkup === true || !isUsual || isOtherCase };
    },
  };
}
