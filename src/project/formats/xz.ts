/** Unpacks xz, by version 1.2 of "The .xz File Format". */
import type { DataFile } from '../data-file.js';
import { asBuffer, ByteReader, type Chunks, fileChunks, fileStart, leadingBytes } from './bytes.js';
import { decoding, MEBIBYTE, pastLimit } from './problem.js';
import { inThread } from './thread.js';

const SHA_256 = 10;
const HEADER_WITHOUT_CHECK = Buffer.from('fd377a585a000000ff12d941', 'hex');

/** Copies one block, and gives the size that it unpacks to. It stops once that is past `wanted`. */
function copyBlock(input: ByteReader, headerWords: number, wanted: number, parts: Uint8Array[]): number {
  const copy = (count: number): Buffer => (parts[parts.length] = input.bytes(count));
  parts.push(Buffer.of(headerWords));
  copy(headerWords * 4 + 3);
  let size = 0;
  for (let control = copy(1).readUint8(); control !== 0 && size < wanted; control = copy(1).readUint8()) {
    const isStored = control < 0x80;
    const length = copy(2).readUint16BE() + 1;
    size += isStored ? length : (control & 0x1f) * 2 ** 16 + length;
    copy(isStored ? length : copy(2).readUint16BE() + 1 + Number(control >= 0xc0));
  }
  copy(-input.position & 3);
  return size;
}

/** Passes a stream's index and footer. */
function skipEnd(input: ByteReader): void {
  const number = (): number => {
    let [value, byte] = [0, 0x80];
    for (let shift = 0; byte >= 0x80; shift += 7) value += ((byte = input.unsigned(1)) & 0x7f) * 2 ** shift;
    return value;
  };
  for (let left = number() * 2; left > 0; left--) number();
  input.skip((-input.position & 3) + 4 + 12);
}

/** The decoder lacks SHA-256. So it gets all blocks without their checks, as a stream that stops after `size` bytes. */
function withoutChecks(input: ByteReader, wanted: number): { packed: Buffer; size: number } {
  const parts: Uint8Array[] = [HEADER_WITHOUT_CHECK];
  let size = 0;
  for (let start = input.upTo(4); start.length > 0; start = input.upTo(4)) {
    // Zeros may stand between streams.
    if (!start.some(Boolean)) continue;
    const check = input.bytes(8).readUint8(3) & 15;
    for (let words = input.unsigned(1); words !== 0; words = input.unsigned(1)) {
      size += copyBlock(input, words, wanted - size, parts);
      if (size >= wanted) return { packed: Buffer.concat(parts), size: wanted };
      input.skip(check === 0 ? 0 : 2 << Math.ceil(check / 3));
    }
    skipEnd(input);
  }
  return { packed: Buffer.concat(parts), size };
}

export function* unxz(file: DataFile, limit: number): Chunks {
  const wanted = limit + 1;
  // Data that does not compress grows a little.
  const { packed, size } =
    fileStart(file, 8).charCodeAt(7) === SHA_256
      ? ByteReader.over(fileChunks(file), (input) => withoutChecks(input, wanted))
      : { packed: leadingBytes(fileChunks(file), limit + MEBIBYTE), size: wanted };
  const output = asBuffer(decoding('xz', () => inThread('unxz', packed, size)));
  yield output;
  if (output.length > limit) throw pastLimit('unpacked xz data', limit);
}
