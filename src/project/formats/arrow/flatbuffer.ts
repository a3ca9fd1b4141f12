/** A table of a FlatBuffer, for the few fields that flechette does not give without decoding all rows. */
import { repeat } from '../table.js';

/** Fields go by their place in the table's definition, from 0. A read outside the bytes throws a `RangeError`. */
export class FlatTable {
  private readonly start: number;

  /** `pointer` is where the offset of the table stands. */
  constructor(
    private readonly bytes: Buffer,
    pointer = 0,
  ) {
    this.start = this.follow(pointer);
  }

  private follow(pointer: number): number {
    return pointer + this.bytes.readUint32LE(pointer);
  }

  /** `undefined` for a field that has its default. */
  private placeOf(field: number): number | undefined {
    const index = this.start - this.bytes.readInt32LE(this.start);
    const entry = 4 + 2 * field;
    const offset = entry < this.bytes.readUint16LE(index) ? this.bytes.readUint16LE(index + entry) : 0;
    return offset === 0 ? undefined : this.start + offset;
  }

  byte(field: number): number {
    const at = this.placeOf(field);
    return at === undefined ? 0 : this.bytes.readUint8(at);
  }

  long(field: number): number {
    const at = this.placeOf(field);
    return at === undefined ? 0 : Number(this.bytes.readBigUint64LE(at));
  }

  table(field: number): FlatTable | undefined {
    const at = this.placeOf(field);
    return at === undefined ? undefined : new FlatTable(this.bytes, at);
  }

  /** The contents of a vector or string, whose items have `size` bytes each. */
  vector(field: number, size = 1): Buffer {
    const at = this.placeOf(field);
    if (at === undefined) return Buffer.alloc(0);
    const start = this.follow(at) + 4;
    const end = start + this.bytes.readUint32LE(start - 4) * size;
    if (end > this.bytes.length) throw new RangeError('a list is longer than the file');
    return this.bytes.subarray(start, end);
  }

  tables(field: number): FlatTable[] {
    const pointers = this.vector(field, 4);
    const start = pointers.byteOffset - this.bytes.byteOffset;
    return repeat(pointers.length / 4, (i) => new FlatTable(this.bytes, start + 4 * i));
  }

  /** Leaves a vector without items. This changes the bytes. */
  clear(field: number): void {
    const at = this.placeOf(field);
    if (at !== undefined) this.bytes.writeUint32LE(0, this.follow(at));
  }
}
