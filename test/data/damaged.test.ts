import { readdirSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { toPublic } from '../../lattice/index.js';
import * as data from '../../src/project/formats/index.js';
import { damage, edits, fixture, FIXTURES, scratchFiles } from './support.js';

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

  it('gives a schema or a problem, whatever bytes are changed', () => {
    fc.assert(
      fc.property(edits, (changes) => read(name, damage(bytes, changes)) !== undefined),
      options,
    );
  });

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

it('survives damage inside a packed workspace', () => {
  const inner = gunzipSync(fixture('workspace-v2.RData'));
  const outcomes = fc
    .sample(edits, { seed: 21, numRuns: 500 })
    .map((changes) => read('a.RData', gzipSync(damage(inner, changes))));
  expect(outcomes.filter((outcome) => outcome instanceof data.DataProblem).length).toBeGreaterThan(100);
  expect(outcomes.filter(Array.isArray).length).toBeGreaterThan(20);
});

it.each(['xl/workbook.xml', 'xl/worksheets/sheet1.xml', 'xl/sharedStrings.xml'])(
  'survives damage inside %s',
  (part) => {
    const parts = unzipSync(fixture('book.xlsx'));
    const outcomes = fc
      .sample(edits, { seed: 22, numRuns: 40 })
      .map((changes) =>
        read('a.xlsx', zipSync({ ...parts, [part]: damage(parts[part] ?? new Uint8Array(), changes) }, { level: 0 })),
      );
    expect(outcomes.some((outcome) => outcome instanceof data.DataProblem)).toBe(true);
  },
);
