/** Feather files: version 2, which is Arrow's IPC file format (File.fbs, Message.fbs), and version 1 (feather.fbs). */
import { ANY_COUNT, exactly, type Interval } from '../../../../lattice/index.js';
import type { DataFile } from '../../data-file.js';
import { bytesAt, fileStart } from '../bytes.js';
import { DataProblem, decoding } from '../problem.js';
import { checkedWidth, decodedName, type StoredType } from '../table.js';
import { FlatTable } from './flatbuffer.js';
import { MAX_DESCRIPTION_BYTES, readFooter } from './footer.js';
import { type ArrowTable, readArrowSchema } from './schema.js';

const FOOTER = { dictionaries: 2, batches: 3 };
const BLOCK_SIZE = 24;
const MESSAGE_HEADER = 2;
const CONTINUATION = -1;

/** Each batch says in a message of its own how many rows it has. */
function countRows(file: DataFile, blocks: Buffer): Interval {
  let [rows, read] = [0, 0];
  for (let at = 0; at < blocks.length; at += BLOCK_SIZE) {
    const size = blocks.readUint32LE(at + 8);
    if ((read += size) > MAX_DESCRIPTION_BYTES) return ANY_COUNT;
    const message = bytesAt(file, Number(blocks.readBigUint64LE(at)), size);
    const start = message.readInt32LE() === CONTINUATION ? 8 : 4;
    rows += new FlatTable(message.subarray(start)).table(MESSAGE_HEADER)?.long(0) ?? 0;
  }
  return exactly(rows);
}

function readVersion2(file: DataFile): ArrowTable {
  const footer = readFooter(file, 'ARROW1');
  const table = new FlatTable(footer);
  const rows = countRows(file, table.vector(FOOTER.batches, BLOCK_SIZE));
  // Without its batches, the file is read at once and needs no decompressor.
  for (const field of Object.values(FOOTER)) table.clear(field);
  return { ...readArrowSchema(Buffer.concat([Buffer.from('ARROW1\0\0'), footer]), 'file'), rows };
}

/** By the kind of a column's metadata, and without any by the type of its values. */
const OLD_KINDS: readonly (StoredType | undefined)[] = [undefined, 'factor', 'date', 'date', 'time'];
const OLD_TYPES: Readonly<Record<number, StoredType>> = { 0: 'bool', 4: 'int64', 8: 'int64', 11: 'string' };
const LAST_OLD_NUMBER = 10;

function readVersion1(file: DataFile): ArrowTable {
  const table = new FlatTable(readFooter(file, 'FEA1'));
  checkedWidth(table.vector(2, 4).length / 4);
  const columns = table.tables(2).map((column) => {
    const code = column.table(1)?.byte(0) ?? Infinity;
    const type = OLD_KINDS[column.byte(2)] ?? OLD_TYPES[code] ?? (code <= LAST_OLD_NUMBER ? 'number' : 'other');
    return { name: decodedName(column.vector(0), 'utf-8'), type };
  });
  return { columns, rows: exactly(table.long(1)) };
}

export function readFeather(file: DataFile): ArrowTable {
  const mark = fileStart(file, 6);
  if (mark !== 'ARROW1' && !mark.startsWith('FEA1')) throw new DataProblem('is no Feather or Arrow file');
  return decoding('Feather', () => (mark === 'ARROW1' ? readVersion2 : readVersion1)(file));
}
