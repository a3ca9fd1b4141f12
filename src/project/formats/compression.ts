/** Undoes gzip, bzip2 and xz, which R tells by a file's first bytes and not by its name. */
import { type DataFile, fileBytes, fileSize } from '../data-file.js';
import { ByteReader, type Chunks, fileChunks, fileStart, leadingBytes } from './bytes.js';
import { childProcess, fflate, seekBzip, xzDecompressPath, zlib } from '../libraries.js';
import { corrupt, DataProblem, decoding, MEBIBYTE, pastLimit } from './problem.js';

const MAX_GZIP_BYTES = 2048 * MEBIBYTE;
/** The bzip2 and xz decoders cannot be paused, so their output is held in memory. */
const MAX_HELD_BYTES = 128 * MEBIBYTE;
const MAX_AT_ONCE_BYTES = 32 * MEBIBYTE;
/** Deflate expands at most a thousandfold, so one piece gives at most 16 MiB. */
const GZIP_PIECE = 16_384;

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

function* gunzip(file: DataFile): Chunks {
  const whole = gunzipAtOnce(file);
  if (whole) return yield whole;
  const ready: Uint8Array[] = [];
  const stream = new (fflate().Gunzip)((chunk) => ready.push(chunk));
  let size = 0;
  for (const piece of fileChunks(file, 0, GZIP_PIECE)) {
    decoding('gzip', () => stream.push(piece));
    for (const chunk of ready.splice(0)) {
      size += chunk.length;
      if (size > MAX_GZIP_BYTES) throw pastLimit('unpacked gzip data', MAX_GZIP_BYTES);
      yield chunk;
    }
  }
  decoding('gzip', () => stream.push(new Uint8Array(0), true));
  yield* ready;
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

const XZ_PROGRAM = `
const { Readable } = require('node:stream');
const { XzReadableStream } = require(process.argv[1]);
const packed = Readable.toWeb(process.argv[2] ? require('node:fs').createReadStream(process.argv[2]) : process.stdin);
Readable.fromWeb(new XzReadableStream(packed)).pipe(process.stdout);`;

/** The xz decoder has only an asynchronous interface, so it runs in a Node process of its own. */
function* unxz(file: DataFile, limit: number): Chunks {
  const [path, input] = typeof file === 'string' ? [file] : ['', file];
  const run = childProcess().spawnSync(process.execPath, ['-e', XZ_PROGRAM, xzDecompressPath(), path], {
    maxBuffer: limit,
    input,
    stdio: [input ? 'pipe' : 'ignore', 'pipe', 'ignore'],
  });
  const overflowed = run.error !== undefined && 'code' in run.error && run.error.code === 'ENOBUFS';
  // A decoder that stops early leaves the rest of its input unread.
  const unread = run.error !== undefined && 'code' in run.error && run.error.code === 'EPIPE';
  if (run.error && !overflowed && !unread) throw new DataProblem(`cannot be unpacked (${run.error.message})`);
  if (!overflowed && run.status !== 0) throw corrupt('xz: invalid or truncated data');
  yield run.stdout;
  if (overflowed) throw pastLimit('unpacked xz data', limit);
}

/** The file's contents, unpacked. A caller that stops early says in `wanted` after how many bytes. */
export function unpackedChunks(file: DataFile, wanted = MAX_HELD_BYTES): Chunks {
  const magic = fileStart(file, 10);
  if (magic.startsWith('\x1f\x8b')) return gunzip(file);
  // The header is followed by the mark of a block or, in an empty stream, by that of the end.
  if (/^BZh[1-9]/.test(magic) && ['1AY&SY', '\x17rE8P\x90'].includes(magic.slice(4))) return bunzip(file, wanted);
  if (magic.startsWith('\xfd7zXZ')) return unxz(file, wanted);
  if (magic.startsWith('\x28\xb5\x2f\xfd')) throw new DataProblem('is compressed with zstd, which is not supported');
  return fileChunks(file);
}
