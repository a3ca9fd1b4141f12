import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toPublic } from '../../lattice/index.js';
import * as data from '../../src/project/formats/index.js';
import { fixture, FIXTURES, scratchFiles } from './support.js';

const write = scratchFiles();

const allSheets = ({ names, sheet }: data.Workbook) => names.map((_, i) => sheet(i));

function readerFor(name: string): (file: string) => unknown {
  if (name.endsWith('.rds')) return (file) => toPublic(data.readRds(file));
  if (name.endsWith('.RData')) return (file) => data.readRData(file).map(({ name, shape }) => [name, toPublic(shape)]);
  if (name.endsWith('.dta')) return data.readStata;
  if (/\.xlsx?$/.test(name)) return (file) => allSheets(data.readWorkbook(file));
  return (file) => data.splitRecords(data.readText(file, ''), { separator: ',', quotes: '"', comment: '' });
}

const read = (name: string, bytes: Uint8Array) => data.inspectFile(write(name, bytes), readerFor(name));

/** A table that ends among its rows has its columns, and no values for them. */
const withValuesOf = (whole, cut) =>
  cut.columns
    ? { ...cut, columns: cut.columns.map((one, at) => ({ distinct: whole.columns[at]?.distinct, ...one })) }
    : cut;

describe.each(readdirSync(FIXTURES))('%s', (name) => {
  const bytes = fixture(name);
  const options = { seed: 20, numRuns: 60 };

  it.skipIf(name.endsWith('.csv'))('is never misread when it is cut short', () => {
    const whole = read(name, bytes);
    expect(whole).not.toBeInstanceOf(data.DataProblem);
    fc.assert(
      // Below ten bytes, a packed text file is just a short text.
      fc.property(fc.integer({ min: 10, max: bytes.length - 1 }), (length) => {
        const result = read(name, bytes.subarray(0, length));
        if (!(result instanceof data.DataProblem)) expect(withValuesOf(whole, result)).toEqual(whole);
      }),
      options,
    );
  });
});
