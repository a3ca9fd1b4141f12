/** What the readers of workbooks have in common. */
import {
  cached,
  constants,
  type Dataset,
  groupBy,
  numberOf,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import {
  type Cell,
  type DataFile,
  DataProblem,
  readSheet,
  readSheetList,
  type Sheet,
  type SheetRow,
} from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { optional, reader, readShape, type Written } from './files.js';
import { flatColumns, withOtherColumns } from './text-source.js';

export type SheetKey = string | number;

export interface SheetReader {
  readonly settings: { readonly sheet: SheetKey };
  /** The call reads a plain table from its header on, so it can be told from a writer's columns alone. */
  readonly plain: boolean;
  readonly parse: (sheet: Sheet) => Dataset | undefined;
}

function shippedSheet(file: DataFile, key: SheetKey): Sheet {
  const sheets = readSheetList(file);
  const entry = typeof key === 'number' ? sheets[key - 1] : sheets.find(({ name }) => name === key);
  if (!entry)
    throw new DataProblem(`has no sheet ${JSON.stringify(key)} (it has ${sheets.map(({ name }) => name).join(', ')})`);
  return readSheet(file, entry.part);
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
  const cells = columns.map(({ name }, column): Cell => ({ column, type: 'string', text: name, styled: false }));
  const result = parse({ head: [{ index: 0, cells }], laterColumns: new Set(columns.keys()), lastRow: Infinity });
  return result && !all ? withOtherColumns(result) : result;
}

export const readWorkbook = (call: Call, path: Shape, sheet: SheetReader | undefined): Shape | undefined =>
  readShape(
    call,
    path,
    sheet && {
      key: [call.name, sheet.settings],
      shipped: (file) => sheet.parse(shippedSheet(file, sheet.settings.sheet)),
      written: (contents) => parseWritten(contents, sheet),
    },
  );

const cellsByColumn = cached((row: SheetRow) => groupBy(row.cells, ({ column }) => column));

export const cellAt = (row: SheetRow, column: number): Cell | undefined =>
  row.cells[column]?.column === column ? row.cells[column] : cellsByColumn(row).get(column)?.[0];
export const usedColumns = (rows: readonly SheetRow[], later: Iterable<number>): number[] =>
  [...new Set([...rows.flatMap(({ cells }) => cells.map(({ column }) => column)), ...later])].sort((a, b) => a - b);

/** A cell as a column's name; `undefined` where readers spell it in ways of their own. */
export function headerText(cell: Cell | undefined): string | undefined {
  if (!cell || cell.type === 'string') return cell?.text ?? '';
  return cell.type === 'number' && /^-?\d{1,5}$/.test(cell.text) ? cell.text : undefined;
}

export function sheetKey(call: Call): SheetKey | undefined {
  const key = optional(call, 'sheet', (shape) => stringOf(shape) ?? numberOf(shape));
  return key === null ? 1 : key;
}

export function sheetNames(signature: string): Model {
  const shipped = (file: DataFile): Shape => constants(readSheetList(file).map(({ name }) => name));
  const row = reader(
    signature,
    (call, path) => readShape(call, path, { key: 'sheets', shipped }) ?? vector('string', [1, Infinity]),
  );
  return { ...row, step: undefined };
}
