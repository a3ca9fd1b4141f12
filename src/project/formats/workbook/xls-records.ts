/** The records of an .xls workbook and the strings in them, as in Microsoft's [MS-XLS]. */
import { truncated } from '../problem.js';

export const RECORD = {
  formula: 0x06,
  end: 0x0a,
  password: 0x2f,
  continued: 0x3c,
  codePage: 0x42,
  sheet: 0x85,
  numbers: 0xbd,
  richLabel: 0xd6,
  style: 0xe0,
  strings: 0xfc,
  sharedLabel: 0xfd,
  number: 0x203,
  label: 0x204,
  boolOrError: 0x205,
  formulaText: 0x207,
  shortNumber: 0x27e,
  /** What Apple's Numbers writes for a formula. */
  otherFormula: 0x406,
  format: 0x41e,
  start: 0x809,
};

export interface XlsRecord {
  readonly type: number;
  readonly data: Buffer;
  /** The data of the records that continue this one. */
  readonly rest: readonly Buffer[];
}

/** The records from `start` up to the next mark of an end. */
export function* recordsFrom(stream: Buffer, start: number): Generator<XlsRecord, void, undefined> {
  let at = start;
  const typeAhead = (): number => {
    if (at + 4 > stream.length) throw truncated();
    return stream.readUint16LE(at);
  };
  const take = (): Buffer => {
    const from = at + 4;
    at = from + stream.readUint16LE(at + 2);
    return stream.subarray(from, at);
  };
  for (let type = typeAhead(); type !== RECORD.end; type = typeAhead()) {
    const [data, rest] = [take(), [] as Buffer[]];
    while (typeAhead() === RECORD.continued) rest.push(take());
    yield { type, data, rest };
  }
}

const FLAG = { wide: 1, phonetic: 4, rich: 8 };

/** Reads strings of Excel 97 and later, which may go on in the next record with another width of characters. */
export class StringReader {
  private data: Buffer;
  private next = 0;

  constructor(
    private readonly record: XlsRecord,
    private at: number,
  ) {
    this.data = record.data;
  }

  get isAtEnd(): boolean {
    return this.at >= this.data.length && this.next >= this.record.rest.length;
  }

  private turnRecord(): void {
    const data = this.record.rest[this.next++];
    if (!data) throw truncated();
    [this.at, this.data] = [this.at - this.data.length, data];
  }

  private unsigned(size: number): number {
    while (this.at >= this.data.length) this.turnRecord();
    this.at += size;
    return this.data.readUintLE(this.at - size, size);
  }

  string(lengthSize: 1 | 2): string {
    const length = this.unsigned(lengthSize);
    let flags = this.unsigned(1);
    const extras = (flags & FLAG.rich ? 4 * this.unsigned(2) : 0) + (flags & FLAG.phonetic ? this.unsigned(4) : 0);
    let text = '';
    while (text.length < length) {
      if (this.at >= this.data.length) flags = this.unsigned(1);
      const width = flags & FLAG.wide ? 2 : 1;
      const end = Math.min(this.data.length, this.at + width * (length - text.length));
      text += this.data.toString(width === 2 ? 'utf16le' : 'latin1', this.at, end);
      this.at = end;
    }
    this.at += extras;
    while (this.at > this.data.length) this.turnRecord();
    return text;
  }
}
