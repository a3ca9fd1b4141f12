import { truncateSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { printShape, toPublic } from '../../lattice/index.js';
import { runAnalysis, type RunOptions } from '../../src/program/index.js';
import { fixture, scratchFiles } from './support.js';
import { xlsWorkbook } from './xls.js';

const write = scratchFiles();
const SURVEY = 'dataset(id, wage, city, sex, born)';

/** The shape of the last variable that the code defines, and what the user is told. */
async function analyse(code: string, files: Record<string, string | Uint8Array>, options: RunOptions = {}) {
  for (const [name, contents] of Object.entries(files)) write(name, contents);
  const root = path.dirname(write('main.R', code));
  const run = await runAnalysis(['main.R'], { cwd: root, root, ...options });
  const shapes = Object.fromEntries(
    run.facts.definitions.map(({ name, shape }) => [name, printShape(toPublic(shape))]),
  );
  return { shapes, messages: run.problems.map(({ message }) => message) };
}

const onFixture = (code: string, name: string) => analyse(code.replace('FILE', `"${name}"`), { [name]: fixture(name) });

describe('shipped files', () => {
  it.each([
    ...['v2', 'v3', 'bzip2', 'xz', 'plain', 'ascii'].map((kind) => [
      'readRDS(FILE)',
      `survey-${kind}.rds`,
      `${SURVEY} [3 rows]`,
    ]),
    ...[110, 113, 114, 115, 117, 118, 119].map((format) => [
      'haven::read_dta(FILE)',
      `survey-${format}.dta`,
      `${SURVEY} [tibble, 3 rows]`,
    ]),
    ['foreign::read.dta(FILE)', 'survey-114.dta', `${SURVEY} [3 rows]`],
    ['read.csv(FILE)', 'survey.csv.gz', `${SURVEY} [3 rows]`],
    ['read.csv(FILE, fileEncoding = "latin1")', 'latin1.csv', 'dataset(id, année) [3 rows]'],
    ['readxl::read_excel(FILE)', 'book.xlsx', `${SURVEY} [tibble, 3 rows]`],
    ['readxl::read_excel(FILE, "titled", skip = 2)', 'book.xlsx', 'dataset(id, wage, city) [tibble, 3 rows]'],
    ['readxl::read_excel(FILE, range = "titled!B3:C4")', 'book.xlsx', 'dataset(wage, city) [tibble, 1 row]'],
    ['openxlsx::read.xlsx(FILE, 3)', 'book.xlsx', 'dataset(a.b, X2, `2020`, a.b, p.q, X6) [2 rows]'],
  ])('%s reads %s', async (call, name, expected) => {
    expect(await onFixture(`d <- ${call}`, name)).toEqual({ shapes: { d: expected }, messages: [] });
  });

  it.each(['v2', 'v3', 'xz'])('load() binds the variables of a %s workspace', async (kind) => {
    const { shapes } = await onFixture(
      'load(FILE); used <- if (years[3] == 2003 && labels[2] == "2") cars',
      `workspace-${kind}.RData`,
    );
    expect(shapes).toMatchObject({
      helper: 'function',
      state: 'environment',
      fit: 'model<lm>',
      years: 'vector-opaque<number>[3]',
      used: 'dataset(speed, dist) [50 rows]',
      labels: 'vector-opaque<string>[3]',
      grid: 'matrix<number>[2 x 3]',
      rule: 'formula',
      grouped: 'dataset(g, n) [tibble, 2 rows, by g]',
      table: 'dataset(k) [data.table, 2 rows]',
      latin: 'dataset(année) [1 row]',
      survey: `${SURVEY} [3 rows]`,
    });
  });

  it.each([
    ['a byte order mark', '\ufeffa,b\n1,2\n'],
    ['CRLF', 'a,b\r\n1,2\r\n'],
    ['CR', 'a,b\r1,2\r'],
    ['no last line end', 'a,b\n1,2'],
  ])('reads text with %s', async (_, text) => {
    expect((await analyse('d <- read.csv("d.csv")', { 'd.csv': text })).shapes.d).toBe('dataset(a, b) [1 row]');
  });

  it('reads only the head of a huge text file, and claims no numbers', async () => {
    // The hole that this leaves is all zeros, which no text reader accepts.
    truncateSync(write('huge.csv', `a,b\n${'1,2\n'.repeat(300_000)}`), 2 ** 30);
    const { shapes } = await analyse('d <- read.csv("huge.csv"); a <- d$a', {});
    expect(shapes).toEqual({ d: 'dataset(a, b)', a: 'vector-opaque<any>' });
  });

  it('tells a column of strings from the head of a long file', async () => {
    const { shapes } = await analyse('d <- read.csv("d.csv"); a <- d$a', { 'd.csv': `a\n${'x\n'.repeat(100_001)}` });
    expect(shapes).toEqual({ d: 'dataset(a)', a: 'vector-opaque<string>' });
  });

  it('finds data beside the script that RStudio shows', async () => {
    const code = 'd <- read.csv(file.path(dirname(rstudioapi::getActiveDocumentContext()$path), "beside.csv"))';
    expect((await analyse(code, { 'beside.csv': 'a\n1\n' })).shapes.d).toBe('dataset(a) [1 row]');
  });

  it('records the file in a command that fread runs, and not the command', async () => {
    const root = path.dirname(write('main.R', 'd <- data.table::fread("unzip -p data/x.csv.zip")'));
    const { facts } = await runAnalysis(['main.R'], { cwd: root, root });
    expect(facts.files.map((file) => file.path?.text)).toEqual(['data/x.csv.zip']);
  });

  it('opens nothing when reading is off', async () => {
    const { shapes } = await analyse('d <- read.csv("d.csv")', { 'd.csv': 'a\n1\n' }, { readData: false });
    expect(shapes.d).toBe('dataset(…)');
  });
});

describe('files that cannot be read', () => {
  it.each([
    ['read.csv', 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n', 'Git LFS pointer'],
    ['read.csv', '', 'is empty'],
    ['read.csv', Buffer.from('\ufeffa,b\n1,2\n', 'utf16le'), 'UTF-16'],
    ['read.csv', fixture('latin1.csv'), 'not valid UTF-8'],
    ['read.csv', fixture('book.xlsx'), 'zip archive'],
    ['read.csv', fixture('survey.csv.gz').subarray(0, 60), 'gzip'],
    ['data.table::fread', 'a,b\n1,"x"y\n2,z\n', 'not certain'],
    ['haven::read_dta', fixture('survey-118.dta').subarray(0, 3000), 'truncated'],
    ['haven::read_dta', 'a,b\n1,2\n', 'no Stata file'],
    ['readxl::read_excel', 'a,b\n1,2\n', 'no .xlsx or .xls workbook'],
    [
      'readRDS',
      gzipSync(Buffer.from(`580a000000020000000000000000${'0000001300000001'.repeat(2000)}`, 'hex')),
      'nested more than',
    ],
  ])('%s names the cause, case %#', async (reader, contents, cause) => {
    const { shapes, messages } = await analyse(`d <- ${reader}("input")`, { input: contents });
    expect(messages).toEqual([expect.stringContaining(cause)]);
    expect(shapes.d).toMatch(/^(dataset\(…\)|unknown|vector-opaque)/);
  });

  it.each([
    ['readRDS(FILE)', fixture('workspace-v2.RData'), 'the format of `save`'],
    ['load(FILE)', fixture('survey-v3.rds'), 'the format of `saveRDS`'],
    ['read.csv(FILE)', 'Title\na,b,c\n1,2,3\n', 'more columns than column names'],
    ['read.csv(FILE, row.names = 1)', 'a,b\nx,1\nx,2\n', 'repeated values'],
    ['read.table(FILE)', 'a b c\n1 2\n3 4 5\n', 'a row of 2 fields among rows of 3'],
    ['readxl::read_excel(FILE, "other")', fixture('book.xlsx'), 'survey, titled, ragged'],
    ['openxlsx::read.xlsx(FILE)', xlsWorkbook(), 'is an .xls workbook'],
  ])('%s is an error where R stops', async (call, contents, cause) => {
    const root = path.dirname(write('input', contents));
    const { facts } = await runAnalysis({ code: call.replace('FILE', '"input"') }, { cwd: root, root });
    expect(facts.findings).toMatchObject([
      { rule: 'unreadable-input', message: expect.stringContaining(cause) as string },
    ]);
  });
});
