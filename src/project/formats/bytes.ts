/** Reading a file piece by piece, so that its size does not decide how much memory is used. */
import { closeSync, openSync, readSync } from 'node:fs';
import type { DataFile } from '../data-file.js';
import { corrupt, truncated } from './problem.js';

export type Chunks = Generator<Uint8Array, void, undefined>;

export function* fileChunks(file: DataFile, start = 0, chunkSize = 65_536): Chunks {
  if (typeof file !== 'string') {
    for (let at = Math.max(0, start); at < file.length; at += chunkSize) yield file.subarray(at, at + chunkSize);
    return;
  }
  const descriptor = openSync(file, 'r');
  try {
    for (let position = start; ;) {
      const chunk = Buffer.allocUnsafe(chunkSize);
      const count = readSync(descriptor, chunk, 0, chunkSize, position);
      if (count === 0) return;
      position += count;
      yield chunk.subarray(0, count);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** The first `limit` bytes, or all of them if there are fewer. */
export function leadingBytes(chunks: Chunks, limit: number): Buffer {
  const parts: Uint8Array[] = [];
  let size = 0;
  for (const chunk of chunks) {
    parts.push(chunk);
    size += chunk.length;
    if (size >= limit) break;
  }
  return Buffer.concat(parts, Math.min(size, limit));
}

export const fileStart = (file: DataFile, count: number): string =>
  leadingBytes(fileChunks(file, 0, count), count).toString('latin1');

export class ByteReader {
  littleEndian = false;
  /** How many bytes have been read or skipped. */
  position = 0;
  private chunk: Buffer = Buffer.alloc(0);
  private offset = 0;

  constructor(private readonly chunks: Chunks) {}

  /** Gives a reader to `read`, and closes the file afterwards. */
  static over<T>(chunks: Chunks, read: (reader: ByteReader) => T): T {
    try {
      return read(new ByteReader(chunks));
    } finally {
      chunks.return();
    }
  }

  private consume(count: number, parts?: Buffer[]): void {
    if (!Number.isSafeInteger(count) || count < 0) throw corrupt('an impossible length');
    this.position += count;
    for (let left = count; left > 0;) {
      if (this.offset === this.chunk.length) {
        const { value } = this.chunks.next();
        if (!value) throw truncated();
        this.chunk = Buffer.from(value.buffer, value.byteOffset, value.length);
        this.offset = 0;
      }
      const step = Math.min(left, this.chunk.length - this.offset);
      parts?.push(this.chunk.subarray(this.offset, this.offset + step));
      this.offset += step;
      left -= step;
    }
  }

  skip(count: number): void {
    this.consume(count);
  }

  /** Passes over the rest, so that a decompressor sees the end of its input. */
  drain(): void {
    while (!this.chunks.next().done);
  }

  bytes(count: number): Buffer {
    const parts: Buffer[] = [];
    this.consume(count, parts);
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  }

  ascii(count: number): string {
    return this.bytes(count).toString('latin1');
  }

  int32(): number {
    if (this.littleEndian || this.offset + 4 > this.chunk.length) return this.unsigned(4) | 0;
    this.position += 4;
    this.offset += 4;
    return this.chunk.readInt32BE(this.offset - 4);
  }

  unsigned(size: 1 | 2 | 4 | 8): number {
    const bytes = this.bytes(size);
    if (size === 8) return Number(this.littleEndian ? bytes.readBigUInt64LE() : bytes.readBigUInt64BE());
    return this.littleEndian ? bytes.readUIntLE(0, size) : bytes.readUIntBE(0, size);
  }

  double(): number {
    const bytes = this.bytes(8);
    return this.littleEndian ? bytes.readDoubleLE() : bytes.readDoubleBE();
  }
}
