/** Undoes gzip, bzip2 and xz, which R tells by a file's first bytes and not by its name. */
import { type DataFile, fileBytes, fileSize } from '../data-file.js';
import { ByteReader, type Chunks, chunksBetween, fileChunks, fileStart, leadingBytes } from './bytes.js';
import { fflate, seekBzip, zlib } from '../libraries.js';
import { DataProblem, decoding, MEBIBYTE, PastLimit, pastLimit } from './problem.js';
import { unxz } from './xz.js';

const MAX_INFLATED_BYTES = 2048 * MEBIBYTE;
/** The bzip2 and xz decoders cannot be paused, so their output is held in memory. */
const MAX_HELD_BYTES = 128 * MEBIBYTE;
const MAX_AT_ONCE_BYTES = 32 * MEBIBYTE;
/** Deflate expands at most a thousandfold, so one piece gives at most 16 MiB. */
const DEFLATE_PIECE = 16_384;

/** Node's own decoder is quicker and verifies the checksum, but it cannot hand over its output piece by piece. */
function gunzipAtOnce(file: DataFile): Buffer | undefined {
  if (fileSize(file) > MAX_AT_ONCE_BYTES / 4) return undefined;
  const packed = fileBytes(file);
  return decoding('gzip', () => {
    try {
      return zlib().gunzipSync(packed, { maxOutputLength: MAX_AT_ONCE_BYTES });
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  });
}

/** Undoes deflate piece by piece, in gzip's wrapping or bare as in a zip archive. */
export function* inflated(packed: Chunks, format: 'gzip' | 'zip'): Chunks {
  const ready: Uint8Array[] = [];
  const stream = new (fflate()[format === 'gzip' ? 'Gunzip' : 'Inflate'])((chunk: Uint8Array) => ready.push(chunk));
  let size = 0;
  for (const piece of chunksBetween(packed, 0, Infinity, DEFLATE_PIECE)) {
    decoding(format, () => stream.push(piece));
    for (const chunk of ready.splice(0)) {
      size += chunk.length;
      if (size > MAX_INFLATED_BYTES) throw pastLimit(`unpacked ${format} data`, MAX_INFLATED_BYTES);
      yield chunk;
    }
  }
  decoding(format, () => stream.push(new Uint8Array(0), true));
  yield* ready;
}

function* gunzip(file: DataFile): Chunks {
  const whole = gunzipAtOnce(file);
  yield* whole ? [whole] : inflated(fileChunks(file), 'gzip');
}

function* bunzip(file: DataFile, limit: number): Chunks {
  const output = Buffer.allocUnsafe(limit);
  const full = pastLimit('unpacked bzip2 data', limit);
  let size = 0;
  const writeByte = (byte: number): void => {
    if (size === limit) throw full;
    output[size++] = byte;
  };
  try {
    ByteReader.over(fileChunks(file), (reader) => {
      const readByte = (): number => reader.unsigned(1);
      const read = (target: Buffer, offset: number, count: number): number => reader.bytes(count).copy(target, offset);
      const startsStream = (): boolean =>
        leadingBytes(fileChunks(file, reader.position, 3), 3).toString('latin1') === 'BZh';
      // Appending, or a parallel compressor, makes several streams. Like R, this ignores anything else that follows.
      while (startsStream()) decoding('bzip2', () => seekBzip().decode({ readByte, read }, { writeByte }));
    });
  } catch (error) {
    if (error === full) yield output;
    throw error;
  }
  yield output.subarray(0, size);
}

function unpackerOf(file: DataFile): ((file: DataFile, limit: number) => Chunks) | undefined {
  const magic = fileStart(file, 10);
  if (magic.startsWith('\x1f\x8b')) return gunzip;
  // The header is followed by the mark of a block or, in an empty stream, by that of the end.
  if (/^BZh[1-9]/.test(magic) && ['1AY&SY', '\x17rE8P\x90'].includes(magic.slice(4))) return bunzip;
  if (magic.startsWith('\xfd7zXZ')) return unxz;
  if (magic.startsWith('\x28\xb5\x2f\xfd')) throw new DataProblem('is compressed with zstd, which is not supported');
  return undefined;
}

/** The file's contents, unpacked. A caller that stops early says in `wanted` after how many bytes. */
export const unpackedChunks = (file: DataFile, wanted = MAX_HELD_BYTES): Chunks =>
  unpackerOf(file)?.(file, wanted) ?? fileChunks(file);

/** Whether the file's end can be looked at without unpacking all before it. */
export const isPlainFile = (file: DataFile): boolean =>
  (typeof file === 'string' || Buffer.isBuffer(file)) && !unpackerOf(file);

/** A small packed file can hold a header of any length. */
function* withinLimit(header: Chunks): Chunks {
  let size = 0;
  for (const chunk of header) {
    if (size > MAX_HELD_BYTES) throw pastLimit('the header of a packed file', MAX_HELD_BYTES);
    size += chunk.length;
    yield chunk;
  }
}

/** Gives `read` the unpacked contents from `start` on. Of bzip2 and xz, a small part is tried first. */
export function readHeader<T>(file: DataFile, read: (input: ByteReader) => T, start = 0): T {
  const unpack = unpackerOf(file);
  if (!unpack) return ByteReader.over(fileChunks(file, start), read);
  const readFirst = (limit: number): T => ByteReader.over(withinLimit(chunksBetween(unpack(file, limit), start)), read);
  try {
    return readFirst(MEBIBYTE);
  } catch (error) {
    if (error instanceof PastLimit && unpack !== gunzip) return readFirst(MAX_HELD_BYTES);
    throw error;
  }
}
