/** Reading a file piece by piece, so that its size does not decide how much memory is used. */
import { closeSync, openSync, readSync } from 'node:fs';
import type { DataFile } from '../data-file.js';
import { corrupt, MEBIBYTE, pastLimit, truncated } from './problem.js';

export type Chunks = Generator<Uint8Array, void, undefined>;

export const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** The bytes from `start` up to `end`, in pieces of at most `chunkSize`. */
export function* chunksBetween(chunks: Chunks, start: number, end = Infinity, chunkSize = Infinity): Chunks {
  let position = 0;
  for (const chunk of chunks) {
    const stop = Math.min(chunk.length, end - position);
    for (let at = Math.max(0, start - position); at < stop; at += chunkSize) {
      yield chunk.subarray(at, Math.min(stop, at + chunkSize));
    }
    position += chunk.length;
    if (position >= end) return;
  }
}

export function* fileChunks(file: DataFile, start = 0, chunkSize = 65_536): Chunks {
  if (!Number.isSafeInteger(start)) throw corrupt('an impossible position');
  if (typeof file !== 'string' && !Buffer.isBuffer(file)) {
    return yield* chunksBetween(file.chunks(), start, Infinity, chunkSize);
  }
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

/** A copy of exactly these bytes. */
export function bytesAt(file: DataFile, start: number, count: number): Buffer {
  const bytes = start < 0 ? undefined : leadingBytes(fileChunks(file, start, Math.max(1, count)), count);
  if (bytes?.length !== count) throw truncated();
  return bytes;
}

/** No name, table of names or string in a file is as large. */
const MAX_FIELD_BYTES = 64 * MEBIBYTE;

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

  /** Whether there is a byte left. */
  private hasMore(): boolean {
    while (this.offset === this.chunk.length) {
      const { value } = this.chunks.next();
      if (!value) return false;
      this.chunk = asBuffer(value);
      this.offset = 0;
    }
    return true;
  }

  /** Whether there were as many bytes. */
  private consume(count: number, parts?: Buffer[]): boolean {
    if (!Number.isSafeInteger(count) || count < 0) throw corrupt('an impossible length');
    for (let left = count; left > 0;) {
      if (!this.hasMore()) return false;
      if (parts && count - left > MAX_FIELD_BYTES) throw pastLimit('one field', MAX_FIELD_BYTES);
      const step = Math.min(left, this.chunk.length - this.offset);
      parts?.push(this.chunk.subarray(this.offset, this.offset + step));
      this.offset += step;
      this.position += step;
      left -= step;
    }
    return true;
  }

  skip(count: number): void {
    if (!this.consume(count)) throw truncated();
  }

  skipNumbers(count: number, size: number): void {
    this.skip(count * size);
  }

  /** Passes over the rest, so that a decompressor sees the end of its input. A long rest is left, as R leaves it. */
  drain(): void {
    this.consume(MEBIBYTE);
  }

  /** Fewer than `count` only at the end. */
  upTo(count: number): Buffer {
    const parts: Buffer[] = [];
    this.consume(count, parts);
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  }

  bytes(count: number): Buffer {
    const bytes = this.upTo(count);
    if (bytes.length < count) throw truncated();
    return bytes;
  }

  /** Up to the next line feed, and with it. */
  line(): string {
    let text = '';
    while (text.length <= MAX_FIELD_BYTES) {
      if (!this.hasMore()) throw truncated();
      const end = this.chunk.indexOf(0x0a, this.offset) + 1;
      text += this.ascii((end || this.chunk.length) - this.offset);
      if (end > 0) return text;
    }
    throw pastLimit('one field', MAX_FIELD_BYTES);
  }

  ascii(count: number): string {
    return this.bytes(count).toString('latin1');
  }

  int32(): number {
    if (this.offset + 4 > this.chunk.length) return this.unsigned(4) | 0;
    this.position += 4;
    this.offset += 4;
    return this.littleEndian ? this.chunk.readInt32LE(this.offset - 4) : this.chunk.readInt32BE(this.offset - 4);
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
