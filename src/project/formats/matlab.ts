/** The variables of a MAT file of level 5 (MATLAB 5 to 7), by MathWorks' "MAT-File Format". */
import { type DataFile, fileSize } from '../data-file.js';
import { zlib } from '../libraries.js';
import { ByteReader, bytesAt, fileChunks, fileStart } from './bytes.js';
import { corrupt, DataProblem, decoding, Refusal, truncated } from './problem.js';
import { checkedWidth, decodedName, repeat, untilNul } from './table.js';

export interface MatVariable {
  readonly name: string;
  /** Of a full array of real numbers; `undefined` for text, cells, structures and the rest. */
  readonly dimensions: readonly number[] | undefined;
}

const HEADER_SIZE = 128;
const ELEMENT = { matrix: 14, compressed: 15 };
const CLASS = { double: 6, uint64: 15, opaque: 17 };
const COMPLEX_OR_LOGICAL = 0x0a00;
/** Holds an array's class, dimensions and name, also when compressed. */
const START_BYTES = 2048;

/** An element of up to four bytes shares a word with its tag. */
function readElement(input: ByteReader): Buffer {
  const packedSize = input.unsigned(4) >>> 16;
  if (packedSize > 0) return input.bytes(4).subarray(0, packedSize);
  const size = input.unsigned(4);
  return input.bytes(Math.ceil(size / 8) * 8).subarray(0, size);
}

function readArray(input: ByteReader): MatVariable {
  if (input.unsigned(4) !== ELEMENT.matrix) throw corrupt('a variable is no array');
  input.skip(12);
  const flags = input.unsigned(4);
  const kind = flags & 0xff;
  if (kind >= CLASS.opaque) throw new DataProblem('holds MATLAB objects, which are not supported');
  input.skip(4);
  const extents = readElement(input);
  const dimensions = repeat(extents.length >> 2, (i) =>
    input.littleEndian ? extents.readUint32LE(4 * i) : extents.readUint32BE(4 * i),
  );
  const isNumeric = kind >= CLASS.double && kind <= CLASS.uint64 && !(flags & COMPLEX_OR_LOGICAL);
  return { name: decodedName(untilNul(readElement(input))), dimensions: isNumeric ? dimensions : undefined };
}

const inflatedStart = (packed: Buffer): Buffer =>
  decoding('zlib', () => zlib().inflateSync(packed, { finishFlush: zlib().constants.Z_SYNC_FLUSH }));

export function readMat(file: DataFile): MatVariable[] {
  const mark = fileStart(file, HEADER_SIZE).slice(124);
  if (mark === '\0\x02IM') throw new Refusal('is a MAT file of version 7.3');
  const littleEndian = mark === '\0\x01IM';
  if (!littleEndian && mark !== '\x01\0MI') throw new DataProblem('is no MAT file of version 5 to 7');
  const from = <T>(bytes: Buffer, read: (input: ByteReader) => T): T =>
    read(Object.assign(new ByteReader(fileChunks(bytes)), { littleEndian }));
  const variables: MatVariable[] = [];
  for (let at = HEADER_SIZE, end = fileSize(file); at < end;) {
    const start = bytesAt(file, at, Math.min(START_BYTES, end - at));
    const [type, size] = from(start, (input) => [input.unsigned(4), input.unsigned(4)] as const);
    at += 8 + size;
    if (at > end) throw truncated();
    const array = type === ELEMENT.compressed ? inflatedStart(start.subarray(8, 8 + size)) : start;
    checkedWidth(variables.push(from(array, readArray)));
  }
  return variables;
}
