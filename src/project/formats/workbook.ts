/** The sheets of an .xlsx workbook: where their cells lie, of what type they are, and the text of the first rows. */
import { posix } from 'node:path';
import type { DataFile } from '../data-file.js';
import { zipMember } from './archive.js';
import { fileStart } from './bytes.js';
import { saxes } from '../libraries.js';
import { corrupt, DataProblem, decoding } from './problem.js';

export interface Cell {
  /** Counted from 0. */
  readonly column: number;
  /** A cell with a number may be a date, which only its style tells. `error` also stands for a formula without value. */
  readonly type: 'string' | 'number' | 'bool' | 'error';
  readonly text: string;
  readonly styled: boolean;
  /** Its text stands in the sheet and not among the shared strings. */
  readonly inline?: boolean;
}

export interface SheetRow {
  /** Counted from 0. */
  readonly index: number;
  readonly cells: readonly Cell[];
}

/** Cells without content are left out. */
export interface Sheet {
  readonly head: readonly SheetRow[];
  /** The columns that have cells below the head, and the last row that has any. */
  readonly laterColumns: ReadonlySet<number>;
  readonly lastRow: number;
}

export interface SheetEntry {
  readonly name: string;
  readonly part: string;
}

const HEAD_ROWS = 1000;
const HEAD_CELLS = 200_000;
const MAX_COLUMNS = 16_384;

type Attributes = Readonly<Record<string, string | undefined>>;

interface XmlHandlers {
  readonly open: (name: string, attributes: Attributes) => void;
  readonly close?: (name: string, text: string) => void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function scanPart(file: DataFile, part: string, { open, close }: XmlHandlers): boolean {
  const bytes = zipMember(file, part);
  if (!bytes) return false;
  const parser = new (saxes().SaxesParser)({ position: false, xmlns: false } as const);
  let text = '';
  parser.on('opentag', (tag) => {
    text = '';
    open(localName(tag.name), tag.attributes);
  });
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('closetag', (tag) => close?.(localName(tag.name), text));
  decoding(part, () => parser.write(bytes.toString()).close());
  return true;
}

export function readSheetList(file: DataFile): SheetEntry[] {
  const magic = fileStart(file, 4);
  if (magic === '\xd0\xcf\x11\xe0') throw new DataProblem('is an .xls or encrypted workbook, which is not supported');
  if (!magic.startsWith('PK')) throw new DataProblem('is no .xlsx workbook');
  const targets = new Map<string | undefined, string | undefined>();
  scanPart(file, 'xl/_rels/workbook.xml.rels', { open: (_, { Id, Target }) => targets.set(Id, Target) });
  const sheets: SheetEntry[] = [];
  scanPart(file, 'xl/workbook.xml', {
    open(tag, attributes) {
      if (tag !== 'sheet') return;
      const target = targets.get(Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1]) ?? '';
      sheets.push({ name: attributes.name ?? '', part: posix.resolve('/xl', target).slice(1) });
    },
  });
  if (sheets.length === 0) throw corrupt('it lists no sheets');
  return sheets;
}

const unescapeText = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function readSharedStrings(file: DataFile): string[] {
  const strings: string[] = [];
  let current = '';
  let phonetic = false;
  scanPart(file, 'xl/sharedStrings.xml', {
    open(tag) {
      if (tag === 'si') current = '';
      if (tag === 'rPh') phonetic = true;
    },
    close(tag, text) {
      if (tag === 't' && !phonetic) current += text;
      if (tag === 'rPh') phonetic = false;
      if (tag === 'si') strings.push(unescapeText(current));
    },
  });
  return strings;
}

/** `A` is 0 and `AA` is 26. */
export const columnIndex = (letters: string): number =>
  Array.from(letters.toUpperCase()).reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;

const CELL_TYPES: Readonly<Record<string, Cell['type']>> = {
  s: 'string',
  str: 'string',
  inlineStr: 'string',
  n: 'number',
  b: 'bool',
};

export function readSheet(file: DataFile, part: string): Sheet {
  const shared = readSharedStrings(file);
  const head: { index: number; cells: Cell[] }[] = [];
  const laterColumns = new Set<number>();
  let [row, column, lastRow, kept] = [-1, -1, -1, 0];
  let cell: Attributes = {};
  let content: string | undefined;
  let hasFormula = false;

  const finishCell = (): void => {
    if (content === undefined && !hasFormula) return;
    if (!(column >= 0 && column < MAX_COLUMNS && row >= lastRow)) throw corrupt('a cell is out of place');
    if (row > lastRow && head.length < HEAD_ROWS && kept < HEAD_CELLS) head.push({ index: row, cells: [] });
    lastRow = row;
    const current = head.at(-1);
    if (current?.index !== row) return void laterColumns.add(column);
    const text = cell.t === 's' ? shared[Number(content)] : unescapeText(content ?? '');
    if (text === undefined) throw corrupt('a cell refers to a missing string');
    const type = content === undefined ? 'error' : (CELL_TYPES[cell.t ?? 'n'] ?? 'error');
    if (
      current.cells.push({ column, type, text, styled: Number(cell.s) > 0, inline: cell.t === 'inlineStr' }) >
      MAX_COLUMNS
    ) {
      throw corrupt('a row has too many cells');
    }
    kept++;
  };

  const found = scanPart(file, part, {
    open(tag, attributes) {
      if (tag === 'row') [row, column] = [attributes.r ? parseInt(attributes.r, 10) - 1 : row + 1, -1];
      if (tag !== 'c') return;
      column = attributes.r ? columnIndex(attributes.r.replace(/\d+$/, '')) : column + 1;
      [cell, content, hasFormula] = [attributes, undefined, false];
    },
    close(tag, text) {
      if (tag === 'v' || tag === 't') content = (content ?? '') + text;
      if (tag === 'f') hasFormula = true;
      if (tag === 'c') finishCell();
    },
  });
  if (!found) throw corrupt('a sheet is missing');
  return { head, laterColumns, lastRow };
}
