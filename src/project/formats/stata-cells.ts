/** The distinct values in the rows of a small Stata file. */
import { isAscii, isUtf8 } from 'node:buffer';
import { type CellValue, type Distinct, distinctAmong, MAX_DISTINCT } from '../../../lattice/index.js';
import type { ByteReader } from './bytes.js';
import { DataProblem, MEBIBYTE } from './problem.js';
import { untilNul } from './table.js';

/** `long text` is kept elsewhere in the file. */
export type StataType = 'byte' | 'int' | 'long' | 'float' | 'double' | 'long text' | { readonly width: number };

const WIDTHS = { byte: 1, int: 2, long: 4, float: 4, double: 8, 'long text': 8 };
const widthOf = (type: StataType): number => (typeof type === 'string' ? WIDTHS[type] : type.width);

/** From these on, a number stands for one of the missing values. */
const FIRST_MISSING = { byte: 101, int: 32_741, long: 2_147_483_621, float: 2 ** 127, double: 2 ** 1023 };
const GETTERS = {
  byte: 'getInt8',
  int: 'getInt16',
  long: 'getInt32',
  float: 'getFloat32',
  double: 'getFloat64',
} as const;
const MAX_BYTES = 16 * MEBIBYTE;

interface Rows {
  readonly types: readonly StataType[];
  readonly count: number;
  readonly isUnicode: boolean;
}

/** Readers differ on spaces at the ends, and on bytes beyond ASCII in old files. */
function textIn(field: Buffer, isUnicode: boolean): string | undefined {
  const bytes = untilNul(field);
  const text = isAscii(bytes) || (isUnicode && isUtf8(bytes)) ? bytes.toString() : undefined;
  return text === text?.trim() ? text : undefined;
}

function valuesIn(data: Buffer, littleEndian: boolean, { types, count, isUnicode }: Rows): (Distinct | undefined)[] {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const cellAt = (at: number, type: StataType): CellValue | undefined => {
    if (type === 'long text') return undefined;
    if (typeof type !== 'string') return textIn(data.subarray(at, at + type.width), isUnicode);
    const value = view[GETTERS[type]](at, littleEndian);
    return !Number.isFinite(value) ? undefined : value >= FIRST_MISSING[type] ? null : value + 0;
  };
  let offset = 0;
  return types.map((type) => {
    const start = offset;
    offset += widthOf(type);
    const seen = new Set<CellValue>();
    for (let at = start; at < data.length; at += data.length / count) {
      const value = cellAt(at, type);
      if (value === undefined || seen.add(value).size > MAX_DISTINCT.values) return undefined;
    }
    return distinctAmong(seen);
  });
}

/** For each column. `seek` goes to the first row. A fault among the rows leaves the header as good as it was. */
export function stataValues(input: ByteReader, rows: Rows, seek: () => void): (Distinct | undefined)[] {
  const { types, count } = rows;
  const size = count * types.reduce((sum, type) => sum + widthOf(type), 0);
  if (size === 0 || size > MAX_BYTES || count * types.length > MAX_DISTINCT.cells) return [];
  if (types.length > MAX_DISTINCT.columns) return [];
  try {
    seek();
    return valuesIn(input.bytes(size), input.littleEndian, rows);
  } catch (error) {
    if (error instanceof DataProblem) return [];
    throw error;
  }
}
