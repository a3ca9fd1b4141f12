/** What the readers of workbooks have in common. */
import { cached, constants, groupBy, numberOf, type Shape, stringOf, vector } from '../../../../lattice/index.js';
import {
  type Cell,
  type DataFile,
  readWorkbook,
  Refusal,
  type Sheet,
  type SheetRow,
  type Workbook,
} from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { optional, reader, readShape, type Written } from './files.js';
import { flatColumns, withOtherColumns } from './text-source.js';

export type SheetKey = string | number;

export interface SheetReader {
  readonly settings: { readonly sheet: SheetKey };
  /** What the call takes the file for, if it does not look. */
  readonly format: Workbook['format'] | null;
  /** The call reads a plain table from its header on, so it can be told from a writer's columns alone. */
  readonly plain: boolean;
  readonly parse: (sheet: Sheet) => Shape | undefined;
}

function parseShipped(file: DataFile, { settings, format, parse }: SheetReader): Shape | undefined {
  const book = readWorkbook(file);
  if (format && format !== book.format) throw new Refusal(`is an .${book.format} workbook taken for an .${format} one`);
  const key = settings.sheet;
  const index = typeof key === 'number' ? Math.floor(key) - 1 : book.names.indexOf(key);
  if (book.names[index] === undefined) {
    throw new Refusal(`is a workbook without the sheet ${JSON.stringify(key)} (it has ${book.names.join(', ')})`);
  }
  const sheet = book.sheet(index);
  return sheet && parse(sheet);
}

function parseWritten(
  { format, value }: Written,
  { settings: { sheet }, plain, parse }: SheetReader,
): Shape | undefined {
  const entries = value.kind === 'list' && value.fields.exact ? value.fields.entries : [{ name: '', shape: value }];
  const data = (
    typeof sheet === 'number'
      ? entries[sheet - 1]
      : (entries.find(({ name }) => name === sheet) ?? (value.kind === 'dataset' ? entries[0] : undefined))
  )?.shape;
  if (format !== 'xlsx' || !plain || data?.kind !== 'dataset') return undefined;
  const { columns, all } = flatColumns(data);
  const cells = columns.map(({ name }, column): Cell => ({
    column,
    type: 'string',
    text: name,
    rawText: name,
    shared: true,
  }));
  const result = parse({ head: [{ index: 0, cells }], laterColumns: new Set(columns.keys()), lastRow: Infinity });
  return result?.kind === 'dataset' && !all ? withOtherColumns(result) : result;
}

export const readSheet = (call: Call, path: Shape, sheet: SheetReader | undefined): Shape | undefined =>
  readShape(
    call,
    path,
    sheet && {
      key: [call.name, sheet.settings, sheet.format],
      shipped: (file) => parseShipped(file, sheet),
      written: (contents) => parseWritten(contents, sheet),
    },
  );

const cellsByColumn = cached((row: SheetRow) => groupBy(row.cells, ({ column }) => column));

export const cellAt = (row: SheetRow, column: number): Cell | undefined =>
  row.cells[column]?.column === column ? row.cells[column] : cellsByColumn(row).get(column)?.[0];

export function cellsOfColumns(rows: readonly SheetRow[]): (column: number) => readonly Cell[] {
  const columns = groupBy(
    rows.flatMap(({ cells }) => cells),
    ({ column }) => column,
  );
  return (column) => columns.get(column) ?? [];
}

export const usedColumns = (rows: readonly SheetRow[], later: Iterable<number>): number[] =>
  [...new Set([...rows.flatMap(({ cells }) => cells.map(({ column }) => column)), ...later])].sort((a, b) => a - b);

/** Whether all cells down to this row are in the head. */
export const isSeenUpTo = ({ head, lastRow }: Sheet, row: number): boolean =>
  Math.min(row, lastRow) <= (head.at(-1)?.index ?? -1);

export function sheetKey(call: Call): SheetKey | undefined {
  const key = optional(call, 'sheet', (shape) => stringOf(shape) ?? numberOf(shape));
  return key === null ? 1 : key;
}

export function sheetNames(signature: string): Model {
  const shipped = (file: DataFile): Shape => constants([...readWorkbook(file).names]);
  const row = reader(
    signature,
    (call, path) => readShape(call, path, { key: 'sheets', shipped }) ?? vector('string', [1, Infinity]),
  );
  return { ...row, step: undefined };
}
