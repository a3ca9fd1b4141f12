import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runAnalysis } from '../../src/program/index.js';
import { analyze, printShape } from '../../src/index.js';
import { MAX_SCRIPT_BYTES, MAX_SCRIPT_TOKENS } from '../../src/project/size.js';
import { layOut } from '../project/folder.js';

const analyzeFolder = (files: Record<string, string | Buffer>) => analyze('.', { cwd: layOut(files) });

describe('entry points', () => {
  test.each([
    ['name order', { '10_c.R': '1', '2_b.r': '1', '1_a.Rmd': '' }, ['1_a.Rmd', '2_b.r', '10_c.R']],
    ['a master script', { 'a.R': '1', 'b.R': '1', 'run.R': 'source("b.R"); source("a.R")' }, ['run.R']],
    ['a loop over names', { 'a.R': '1', 'z.R': 'for (s in c("a")) source(paste0(s, ".R"))' }, ['z.R']],
    ['list.files', { 'R/a.R': '1', 'z.R': 'lapply(list.files("R", full.names = TRUE), source)' }, ['z.R']],
    ['Rscript', { 'a.R': '1', 'b.R': '1', 'z.R': 'system("Rscript a.R"); system2("Rscript", "b.R")' }, ['z.R']],
    [
      'numbers, beside helpers that are listed',
      { 'R/h.R': 'f <- function() 1', 's/1.R': '1', 's/2.R': 'lapply(list.files("R", full.names = TRUE), source)' },
      ['s/1.R', 's/2.R'],
    ],
    ['a computed command', { 'a.R': '1', 'b.R': 'system(paste("mkdir", d))' }, ['a.R', 'b.R']],
    ['Rscript in a loop', { 'a.R': '1', 'z.R': 'for (s in c("a")) system(paste0("Rscript ", s, ".R"))' }, ['z.R']],
    ['a cycle', { 'a.R': 'source("b.R")', 'b.R': 'source("a.R")' }, ['a.R']],
    ['writers first', { 'a.R': 'readRDS("d.rds")', 'b.R': 'f <- "d.rds"; saveRDS(1, f)' }, ['b.R', 'a.R']],
    [
      "a helper's writes",
      { 'a.R': 'read.csv("d.csv")', 'b.R': 'source("c.R")', 'c.R': 'write.csv(x, file.path(out, "d.csv"))' },
      ['b.R', 'a.R'],
    ],
    [
      'scripts that feed each other',
      { 'a.R': 'saveRDS(readRDS("x.rds"), "y.rds")', 'b.R': 'saveRDS(readRDS("y.rds"), "x.rds")' },
      ['a.R', 'b.R'],
    ],
    ['skipped folders', { 'a.R': '1', 'renv/b.R': '1', 'packrat/c.R': '1', '.old/d.R': '1' }, ['a.R']],
  ])('follow %s', async (_, files, entries) => {
    expect((await analyzeFolder(files)).entries).toEqual(entries);
  });

  test('are found once through a loop of links', async () => {
    const cwd = layOut({ 'sub/a.R': 'x <- 1' });
    symlinkSync(cwd, `${cwd}/sub/loop`);
    expect((await analyze('.', { cwd })).entries).toEqual(['sub/a.R']);
  });

  test('share files and no variables', async () => {
    const analysis = await analyzeFolder({
      'a.R': 'd <- readRDS("d.rds")\ny <- x',
      'b.R': 'x <- 1; saveRDS(data.frame(k = 1), "d.rds")',
    });
    expect(analysis.shapeAt('a.R:1@d')).toMatchObject({ kind: 'dataset', columns: ['k'] });
    expect(analysis.shapeAt('a.R:2@y').kind).toBe('unknown');
  });
});

describe('paths', () => {
  test('reach ../data from code/, with spaces and accents', async () => {
    const cwd = layOut({
      'étude 1/code/a.R': 'd <- read.csv("../data/é x.csv")',
      'étude 1/data/é x.csv': 'a,b\n1,2\n',
    });
    const analysis = await analyze('étude 1/code/a.R', { cwd });
    expect(analysis.bindings).toMatchObject([{ file: 'étude 1/code/a.R', shape: { columns: ['a', 'b'] } }]);
    expect(analysis.problems).toEqual([]);
  });

  test('stop at the root until it is widened', async () => {
    const outer = layOut({ 'p/a.R': 'd <- read.csv("../x.csv")', 'x.csv': 'a\n1\n' });
    const narrow = await analyze('a.R', { cwd: `${outer}/p` });
    expect(narrow.shapeAt('1@d')).toMatchObject({ columns: [] });
    expect(narrow.problems).toMatchObject([{ line: 1, message: expect.stringContaining('--root') }]);
    expect((await analyze('a.R', { cwd: `${outer}/p`, root: '..' })).shapeAt('1@d')).toMatchObject({ columns: ['a'] });
  });

  test('that are guessed, ambiguous or missing are problems of a complete result', async () => {
    const main = 'setwd("C:/me")\nsource("h.R")\ny <- x\nsource("u.R")\nsource("gone.R")';
    const cwd = layOut({ 'main.R': main, 'lib/h.R': 'x <- 1', 'a/u.R': '', 'b/u.R': '' });
    const analysis = await analyze('main.R', { cwd });
    expect(printShape(analysis.shapeAt('3@y'))).toBe('scalar-number 1');
    expect(analysis.status).toBe('done');
    expect(analysis.problems.map(({ line, severity, message }) => `${line} ${severity} ${message}`)).toEqual([
      "2 notice guessed that `h.R` is the project's lib/h.R, by the end of its path",
      expect.stringMatching(/^4 warning `u.R` matches several/),
      expect.stringMatching(/^5 warning cannot find `gone.R`/),
    ]);
  });

  test('say which folder a foreign setwd is taken for', async () => {
    const analysis = await analyzeFolder({
      'a.R': '\nsetwd("D:/paper/data")\nd <- read.csv("x.csv")',
      'data/x.csv': 'a\n1\n',
    });
    expect(analysis.shapeAt('3@d')).toMatchObject({ columns: ['a'] });
    expect(analysis.problems).toEqual([
      {
        file: 'a.R',
        line: 2,
        column: 1,
        severity: 'notice',
        message: 'guessed that `D:/paper/data` is the folder data',
      },
    ]);
  });

  test("pass over renv's bootstrap", async () => {
    const analysis = await analyzeFolder({
      'a.R': 'x <- 1; source("renv/activate.R"); y <- x',
      'renv/activate.R': 'v <- eval(e)',
    });
    expect(analysis.bindings).toMatchObject([{ name: 'x' }, { name: 'y', shape: { value: 1 } }]);
  });

  test('follow the working directory that the user gives', async () => {
    const cwd = layOut({ 'main.R': 'd <- read.csv("x.csv")', 'a/x.csv': 'a\n1\n', 'b/x.csv': 'b\n1\n' });
    expect((await analyze('main.R', { cwd, workdir: 'b' })).shapeAt('1@d')).toMatchObject({ columns: ['b'] });
  });
});

describe('a bad file costs only itself', () => {
  test.each([
    ['a syntax error', 'x <- 1\ny <- c(1, 2', { line: 2, message: expect.stringContaining('syntax error') }],
    ['binary data', Buffer.from([31, 139, 8, 0, 0, 0, 0, 0, 2]), { message: expect.stringContaining('binary') }],
    ['a pointer', 'version https://git-lfs.github.com/spec/v1\n', { message: expect.stringContaining('LFS') }],
    ['size', '#'.repeat(MAX_SCRIPT_BYTES + 1), { message: expect.stringContaining('too large') }],
    ['density', `c(${'1,'.repeat(MAX_SCRIPT_TOKENS / 2)}1)`, { message: expect.stringContaining('words and symbols') }],
    ['nesting', `${'('.repeat(50_000)}1${')'.repeat(50_000)}`, { message: expect.stringContaining('too deeply') }],
  ])('for %s', async (_, contents, problem) => {
    const analysis = await analyzeFolder({ 'bad.R': contents, 'good.R': 'z <- 1' });
    expect(analysis.status).toBe('partial');
    expect(analysis.problems).toMatchObject([{ file: 'bad.R', severity: 'error', ...problem }]);
    expect(analysis.bindings.at(-1)).toMatchObject({ file: 'good.R', name: 'z', shape: { value: 1 } });
  });

  test('for a failure inside the analysis', async () => {
    const overflow = (): never => overflow();
    const models = [{ name: 'broken', rows: { boom: { signature: '', result: overflow } } }];
    const run = await runAnalysis({ sources: { 'a.R': 'x <- broken::boom()', 'b.R': 'z <- 1' } }, { models });
    expect(run.problems).toMatchObject([
      { file: expect.stringMatching(/a\.R$/), message: expect.stringContaining('deep') },
    ]);
    expect(run.facts.definitions.find(({ name }) => name === 'z')?.shape).toMatchObject({ values: [1] });
  });
});

test('positions in R Markdown are those of the document', async () => {
  const analysis = await analyzeFolder({ 'a.Rmd': '# Title\r\n\r\n```{r}\r\n  x <- 1\r\n```\r\n' });
  expect(analysis.bindings).toMatchObject([{ name: 'x', line: 4, column: 3 }]);
});

describe('a renamed project', () => {
  test("takes the author's folder for the one from which the paths lead somewhere", async () => {
    const analysis = await analyzeFolder({
      'code/run.R': 'setwd("C:/Users/ana/paper")\nd <- read.csv("data/raw.csv")\nsaveRDS(d, "clean.rds")',
      'data/raw.csv': 'id\n1\n',
    });
    expect(analysis.problems.map(({ line, severity }) => [line, severity])).toEqual([[1, 'notice']]);
    expect(analysis.pipeline().files.map(({ path }) => path)).toEqual(['data/raw.csv', 'clean.rds']);
  });

  test("keeps two of the author's folders apart", async () => {
    const { bindings } = await analyzeFolder({
      '1.R': 'setwd("C:/paper/new")\nsource("util.R")\nwrite.csv(cars, "d.csv")',
      '2.R': 'setwd("C:/paper/old")\nsource("util.R")\nwrite.csv(women, "d.csv")',
      '3.R': 'setwd("C:/paper/new")\nd <- read.csv("d.csv")',
      'util.R': '',
    });
    expect(bindings.map(({ shape }) => printShape(shape)).join()).not.toContain('height');
  });
});

describe('a file that two scripts write', () => {
  const reads = 'd <- readRDS("d.rds")';
  const shapeRead = async (second: string) => {
    const { bindings } = await analyzeFolder({ 'a.R': 'saveRDS(cars, "d.rds")', 'b.R': second, 'c.R': reads });
    return bindings.at(-1)?.shape;
  };

  test('may be either, where nothing orders them', async () => {
    expect(await shapeRead('saveRDS(women, "d.rds")')).toMatchObject({ kind: 'dataset', columns: [], complete: false });
  });

  test("is the second's, where that one builds on the first", async () => {
    expect(await shapeRead(`${reads}\nd$fast <- 1\nsaveRDS(d, "d.rds")`)).toMatchObject({
      columns: ['speed', 'dist', 'fast'],
      complete: true,
    });
  });
});
