/** What the header of a binary format says of its table, before any R function has given it names or classes. */
import { isAscii, isUtf8 } from 'node:buffer';
import { type Distinct, type Interval } from '../../../lattice/index.js';
import { iconv } from '../libraries.js';
import { DataProblem } from './problem.js';

/** `time` is a number with a format or unit of time on which readers differ. `other` may be a list or a table. */
export type StoredType = 'number' | 'int64' | 'string' | 'bool' | 'factor' | 'date' | 'time' | 'atomic' | 'other';

export interface StoredColumn {
  readonly name: string;
  readonly type: StoredType;
  readonly hasValueLabels?: boolean;
  readonly distinct?: Distinct;
}

export interface StoredTable {
  readonly columns: readonly StoredColumn[];
  readonly rows: Interval;
}

/** Stata allows the most. */
export const MAX_COLUMNS = 120_000;

export function checkedWidth(count: number): number {
  if (count <= MAX_COLUMNS) return count;
  throw new DataProblem(`is past the limit of ${MAX_COLUMNS.toLocaleString('en')} columns`);
}

export const repeat = <T>(length: number, read: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => read(index));

export const untilNul = (field: Buffer): Buffer => (field.includes(0) ? field.subarray(0, field.indexOf(0)) : field);

/** A field that is filled up with zeros or spaces. */
export function unpadded(field: Buffer): Buffer {
  const text = untilNul(field);
  return text.subarray(0, text.findLastIndex((byte) => byte !== 0x20) + 1);
}

/** A column's name. Beyond ASCII, it needs the encoding that the file declares. */
export function decodedName(bytes: Buffer, encoding?: string): string {
  if (bytes.length === 0) throw new DataProblem('has a column without a name');
  const isUnicode = /^utf-?8$/i.test(encoding ?? '');
  if (isAscii(bytes) || (isUnicode && isUtf8(bytes))) return bytes.toString();
  const name = encoding && !isUnicode && iconv().encodingExists(encoding) ? iconv().decode(bytes, encoding) : '\ufffd';
  if (name.includes('\ufffd')) throw new DataProblem('has names of unknown encoding');
  return name;
}
