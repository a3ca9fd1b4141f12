/** A sheet of a workbook in either format: where its cells lie, and what they hold. */
import { corrupt } from '../problem.js';

/** How a number is shown, which alone tells a date from it. Built-in formats have no code. */
export interface NumberFormat {
  readonly id: number;
  readonly code?: string;
}

export interface Cell {
  /** Counted from 0. */
  readonly column: number;
  /** `blank` is an error or a formula without a value. Of an `unclear` cell, only the place is known. */
  readonly type: 'string' | 'number' | 'bool' | 'blank' | 'unclear';
  /** As readxl spells the value; `undefined` where that is in doubt. */
  readonly text: string | undefined;
  /** The same for openxlsx, which searches the markup and undoes few escapes. */
  readonly rawText?: string;
  /** The text is among the workbook's shared strings. */
  readonly shared?: boolean;
  readonly format?: NumberFormat;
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
  /** Days count from 1904, and not from 1900. */
  readonly from1904?: boolean;
  /** The file is laid out otherwise than Excel does it, which a reader without an XML parser relies on. */
  readonly unusualMarkup?: boolean;
}

export interface Workbook {
  readonly format: 'xls' | 'xlsx';
  readonly names: readonly string[];
  /** `undefined` for a chart or a macro. */
  readonly sheet: (index: number) => Sheet | undefined;
}

export const unclearCell = (column: number): Cell => ({ column, type: 'unclear', text: undefined });

const HEAD_CELLS = 500_000;
const MAX_COLUMNS = 16_384;
const MAX_ROWS = 1_048_576;

/** `A` is 0 and `AA` is 26. */
export const columnIndex = (letters: string): number =>
  Array.from(letters.toUpperCase()).reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** Takes cells in the order of their rows, and keeps the first rows whole. */
export class SheetBuilder implements Sheet {
  readonly head: { index: number; cells: Cell[] }[] = [];
  readonly laterColumns = new Set<number>();
  lastRow = -1;
  private kept = 0;

  add(row: number, cell: Cell): void {
    const { column } = cell;
    if (!(column >= 0 && column < MAX_COLUMNS && row >= Math.max(0, this.lastRow) && row < MAX_ROWS)) {
      throw corrupt('a cell is out of place');
    }
    if (row > this.lastRow && this.kept < HEAD_CELLS) this.head.push({ index: row, cells: [] });
    this.lastRow = row;
    const current = this.head.at(-1);
    if (current?.index !== row) return void this.laterColumns.add(column);
    if (current.cells.push(cell) > MAX_COLUMNS) throw corrupt('a row has too many cells');
    this.kept++;
  }
}
