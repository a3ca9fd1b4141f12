/** The header of a dBASE table (.dbf), which also holds the attributes of a shapefile. */
import { exactly, type Interval } from '../../../lattice/index.js';
import { type DataFile, fileSize } from '../data-file.js';
import { ByteReader, fileChunks } from './bytes.js';
import { DataProblem, MEBIBYTE, truncated } from './problem.js';
import { decodedName, type StoredColumn, type StoredTable, type StoredType, unpadded } from './table.js';

export interface DbaseFile extends StoredTable {
  /** `rows` without those that are marked as deleted. */
  readonly liveRows: Interval;
  /** The header goes on after its last field, as Visual FoxPro's does. */
  readonly isPadded: boolean;
}

const FIELD_SIZE = 32;
const END_OF_FIELDS = 0x0d;
const DELETED = 0x2a;
const MAX_COUNTED_BYTES = 16 * MEBIBYTE;
const TYPES: Readonly<Record<string, StoredType>> = { C: 'string', N: 'number', F: 'number', L: 'bool', D: 'date' };

function countLive(input: ByteReader, rows: number, rowSize: number): Interval {
  if (rows * rowSize > MAX_COUNTED_BYTES) return [0, rows];
  const body = input.bytes(rows * rowSize);
  let live = 0;
  for (let at = 0; at < body.length; at += rowSize) live += Number(body[at] !== DELETED);
  return exactly(live);
}

export const readDbase = (file: DataFile): DbaseFile =>
  ByteReader.over(fileChunks(file), (input) => {
    input.littleEndian = true;
    const month = input.bytes(4).readUint8(2);
    const [rows, headerSize, rowSize] = [input.unsigned(4), input.unsigned(2), input.unsigned(2)];
    if (month > 12 || headerSize <= FIELD_SIZE || rowSize === 0) throw new DataProblem('is no dBASE file');
    if (headerSize + rows * rowSize > fileSize(file)) throw truncated();
    const fields = input.bytes(headerSize - 12).subarray(FIELD_SIZE - 12);
    const columns: StoredColumn[] = [];
    for (let at = 0; at + FIELD_SIZE <= fields.length && fields[at] !== END_OF_FIELDS; at += FIELD_SIZE) {
      const type = TYPES[fields.toString('latin1', at + 11, at + 12)] ?? 'atomic';
      columns.push({ name: decodedName(unpadded(fields.subarray(at, at + 11))), type });
    }
    const isPadded = fields.length >= (columns.length + 1) * FIELD_SIZE;
    return { columns, rows: exactly(rows), liveRows: countLive(input, rows, rowSize), isPadded };
  });
