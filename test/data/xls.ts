/** Writes a small .xls workbook, for which R has no package. test/packages holds it against readxl. */
import CFB from 'cfb';

const words = (...values: number[]) => Buffer.from(new Uint16Array(values).buffer);
const longs = (...values: number[]) => Buffer.from(new Int32Array(values).buffer);
const double = (value: number) => Buffer.from(new Float64Array([value]).buffer);
const bytes = (...values: number[]) => Buffer.from(values);
const wide = (text: string) => [words(text.length), bytes(1), Buffer.from(text, 'utf16le')];

function record(type: number, ...parts: Buffer[]) {
  const data = Buffer.concat(parts);
  return Buffer.concat([words(type, data.length), data]);
}

const substream = (kind: number, records: Buffer[]) =>
  Buffer.concat([record(0x809, words(0x600, kind, 0, 0, 0, 0, 0, 0)), ...records, record(0x0a)]);
const shared = (row: number, column: number, index: number) => record(0xfd, words(row, column, 0), longs(index));
const formula = (row: number, column: number, result: Buffer) =>
  record(0x06, words(row, column, 0), result, words(0, 0, 0, 3), bytes(0x1e, 1, 0));
const integer = (value: number) => longs((value << 2) | 2);

const CELLS = [
  shared(0, 0, 0),
  shared(0, 1, 1),
  record(0x204, words(0, 2, 0), ...wide('when')),
  record(0x27e, words(0, 3, 0), integer(2020)),
  record(0x203, words(0, 4, 0), double(0.1)),
  formula(0, 5, words(0, 0, 0, 0xffff)),
  record(0x207, ...wide('made')),
  record(0x27e, words(1, 0, 0), integer(1)),
  shared(1, 1, 2),
  record(0xbd, words(1, 2, 1), integer(43831), words(0), longs((250 << 2) | 3), words(3)),
  record(0x205, words(1, 4, 0), bytes(1, 0)),
  formula(1, 5, double(2)),
  record(0x205, words(2, 0, 0), bytes(7, 1)),
  formula(3, 0, words(3, 0, 0, 0xffff)),
  record(0x201, words(4, 7, 0)),
];

const globals = (sheetStart: number) =>
  substream(5, [
    record(0x42, words(1200)),
    record(0x41e, words(164), ...wide('yyyy-mm-dd')),
    ...[0, 164].map((format) => record(0xe0, words(0, format), Buffer.alloc(16))),
    record(0x85, longs(sheetStart), bytes(0, 0, 4, 0), Buffer.from('data')),
    // The second string goes on in the next record, with wider characters, and has one run of formatting.
    record(0xfc, longs(3, 3), ...wide('id'), words(7), bytes(8), words(1), Buffer.from('city ')),
    record(0x3c, bytes(1), Buffer.from('東京', 'utf16le'), words(0, 0), ...wide('Ann')),
  ]);

export const XLS_STREAM = Buffer.concat([globals(globals(0).length), substream(0x10, CELLS)]);

export function xlsWorkbook(stream: Uint8Array = XLS_STREAM): Buffer {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, 'Workbook', Buffer.from(stream));
  return CFB.write(container, { type: 'buffer' }) as Buffer;
}
