import { describe, expect, it } from 'vitest';
import { DataProblem, inspectFile, readWorkbook } from '../../src/project/formats/index.js';
import { XLS_STREAM, xlsWorkbook } from './xls.js';

const read = (bytes: Uint8Array) => inspectFile(Buffer.from(bytes), (file) => readWorkbook(file).sheet(0) ?? null);
const isProblem = (outcome: unknown) => outcome instanceof DataProblem;

describe('an .xls workbook', () => {
  // A stream of 4,096 bytes or more lies in the container's large sectors.
  const [small, large] = [xlsWorkbook(), xlsWorkbook(Buffer.concat([XLS_STREAM, Buffer.alloc(4096)]))];

  it.each([small, large])('has its cells, case %#', (bytes) => {
    const rows = readWorkbook(bytes).sheet(0)?.head;
    expect(rows?.map(({ cells }) => cells.map(({ text }) => text))).toEqual([
      ['id', 'city 東京', 'when', '2020', '0.10000000000000001', 'made'],
      ['1', 'Ann', '43831', '2.5', 'TRUE', '2'],
      [''],
      [''],
    ]);
  });

  it('is never misread when it is cut short', () => {
    for (let length = 4; length < XLS_STREAM.length; length += 7) {
      expect(isProblem(read(xlsWorkbook(XLS_STREAM.subarray(0, length))))).toBe(true);
    }
    expect(isProblem(read(large.subarray(0, 2000)))).toBe(true);
  });

  it('is refused where its sectors or its directory form a loop', () => {
    const directory = large.readInt32LE(48);
    const sectorStart = (id: number) => 512 * (id + 1);
    const links: [at: number, target: number][] = [
      [sectorStart(large.readInt32LE(76)) + 4 * directory, directory],
      [sectorStart(directory) + 2 * 128 + 76, 1],
    ];
    for (const [at, target] of links) {
      const looped = Buffer.from(large);
      looped.writeInt32LE(target, at);
      expect(read(looped)).toHaveProperty('message', expect.stringMatching(/loop|overlap/));
    }
  });

  it('is refused where it has a password', () => {
    const locked = Buffer.concat([XLS_STREAM.subarray(0, 20), Buffer.from([0x2f, 0, 0, 0]), XLS_STREAM.subarray(20)]);
    expect(read(xlsWorkbook(locked))).toHaveProperty('message', 'is encrypted');
  });
});
