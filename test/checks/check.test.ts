import { describe, expect, it } from 'vitest';
import { runAnalysis } from '../../src/program/index.js';
import { diagnose, RULES } from '../../src/checks/index.js';
import { shapeflow } from '../cli/command.js';
import { layOut } from '../project/folder.js';

const check = async (code: string, others = {}, rules = {}) =>
  diagnose(await runAnalysis('main.R', { cwd: layOut({ 'main.R': code, ...others }), config: { rules } }));
const found = async (...args: Parameters<typeof check>) =>
  (await check(...args)).map(({ severity, rule }) => `${severity} ${rule}`);

describe('the rules', () => {
  it.each(Object.entries(RULES))('%s is reported on its example', async (name, { severity, example, exampleFiles }) => {
    expect(await found(example, exampleFiles)).toContain(`${severity} ${name}`);
  });
});

describe('silence', () => {
  it.each([
    ['a value that is atomic on one path only', 'x <- if (interactive()) 1 else list(a = 1)\nx$a'],
    ['code that expects to fail', 'x <- 1\ntry(x$a)'],
    ['a function that nothing calls', 'x <- 1\nf <- function() x$a'],
    ['a turn that may pass', 'x <- 1\nfor (i in seq_len(nchar(date()))) { if (interactive()) x$a; x <- list(a = 1) }'],
    ['a test for a member', 'o <- list(a = 1)\nif (is.null(o$b)) print(1)'],
    ['a variable beside the columns', 'limit <- 3\nsubset(cars, speed > limit)'],
    ['a new member', 'o <- list()\no$a$b <- 1'],
    ['what an unknown function may bind itself', 'library(ourtools)\nplan(raw = 1, clean = subset(cars, speed > raw))'],
    ['a seeded draw', 'set.seed(1)\nrnorm(1)'],
    ['a file that the script writes', 'write.csv(cars, "c.csv")\nread.csv("c.csv")'],
    ['a name that an unreadable file may bind', 'load(Sys.getenv("INPUT"))\ndata$wave'],
  ])('on %s', async (_, code) => {
    expect(await found(code)).toEqual([]);
  });

  it('gives way to a warning on what another script of the project provides', async () => {
    const other = { 'first.R': 'library(dplyr)\ndf <- cars' };
    expect(await found('df$speed\nmutate(cars, a = 1)', other)).toEqual([
      'warning inherited-name',
      'warning unattached-package',
    ]);
  });

  it('becomes a warning where only later code defines the name', async () => {
    expect(await found('df$a\ndf <- cars')).toEqual(['warning index-function']);
  });
});

it("takes a shipped folder for arrow's dataset", async () => {
  const code = 'arrow::open_dataset("parts")';
  expect(await found(code, { 'parts/year=2020/a.parquet': '' })).toEqual([]);
  expect(await found(code)).toEqual(['warning missing-input']);
});

describe('another script', () => {
  it.each([
    ['subset(cars, typo > 1)', 'error undefined-column', 'typo <- 3', 'f(\n  typo = 3)'],
    ['subset(cars, typo > 1)', 'error undefined-column', '3 -> `typo`', 'x$typo <- 3'],
    ['subset(cars, typo > 1)', 'error undefined-column', 'load ("a.RData")', 'x <- "load(a)"'],
    ['readRDS("made.rds")', 'warning missing-input', 'saveRDS(1, "out/made.rds")', 'made.rds <- 1'],
    ['tidy_up(cars)', 'error undefined-name', 'library(ourtools)', 'message("no library(ourtools) here")'],
    ['rnorm(1)', 'warning unseeded-random', 'set.seed(1); source("main.R")', 'source("main.R"); set.seed(1)'],
  ])('changes the finding on %j (%s) by its code alone: %j', async (code, finding, relevant, lookalike) => {
    expect(await found(code, { 'other.R': relevant })).not.toContain(finding);
    for (const other of [`# ${relevant}`, lookalike])
      expect(await found(code, { 'other.R': other })).toEqual([finding]);
  });
});

describe('a finding', () => {
  it('names the chain of calls, and the value that this chain passed', async () => {
    const [finding, ...more] = await check(
      'top <- function(t) t[1, ]\nboth <- function(d) top(d)\nboth(trees)\ng <- trees[, "Girth"]\nboth(g)',
    );
    expect(more).toEqual([]);
    expect(finding).toMatchObject({
      line: 1,
      column: 20,
      calls: [
        { function: 'both', line: 5 },
        { function: 'top', line: 2 },
      ],
      origin: { line: 4 },
      subject: { code: 't', shape: { kind: 'vector-opaque' } },
      suggestion: expect.stringContaining('drop = FALSE'),
    });
  });

  it.each([
    [RULES['undefined-column'].example, '`bmi` became `bmi.x` and `bmi.y` in the join on line 2'],
    ['d <- dplyr::rename(cars, mph = speed)\ndplyr::filter(d, speed > 1)', '`speed` became `mph` on line 1'],
    ['d <- dplyr::select(cars, dist)\nlm(dist ~ speed, d)', '`speed` is gone after `select` on line 1'],
    ['cars[, "Sped"]', 'did you mean `speed`?'],
    [RULES['unused-argument'].example, 'did you mean `value`?'],
  ])('suggests a cause for %s', async (code, suggestion) => {
    expect(await check(code)).toMatchObject([{ suggestion }]);
  });
});

describe('turning rules off', () => {
  it('by a comment', async () => {
    expect(await found('x <- 1\nx$a # shapeflow: ignore dollar-on-atomic')).toEqual([]);
    expect(await found('x <- 1\n# shapeflow: ignore -- known\nx$a')).toEqual([]);
    expect(await found('# shapeflow: ignore-file dollar-on-atomic\nx <- 1\n\nx$a')).toEqual([]);
    expect(await found('x <- 1 # shapeflow: ignore\nx$a # shapeflow: ignore dollar-null')).toEqual([
      'error dollar-on-atomic',
    ]);
  });

  it('not by a string that looks like a comment', async () => {
    expect(await found('s <- "\n# shapeflow: ignore-file\n"\ns$a')).toEqual(['error dollar-on-atomic']);
  });

  it('by configuration', async () => {
    expect(await found('x <- rnorm(1)\nx$a', {}, { 'dollar-on-atomic': 'off', 'unseeded-random': 'error' })).toEqual([
      'error unseeded-random',
    ]);
    await expect(check('1', {}, { 'dollar-nul': 'off' })).rejects.toThrow('did you mean `dollar-null`?');
  });
});

describe('the command', () => {
  const code = 'f <- function(v) v$a\nx <- rnorm(2)\nf(x)';

  it('exits with 1 on an error, and with 0 on warnings alone', () => {
    const { status, stdout } = shapeflow(['check', '-e', code]);
    expect(status).toBe(1);
    expect(stdout).toContain('  1 | f <- function(v) v$a\n    |                  ^^^\n');
    expect(shapeflow(['check', '-e', 'rnorm(1)']).status).toBe(0);
  });
});

describe('common slips', () => {
  const files = { 'spaced.csv': 'First Name,wage\na,1\n', 'semi.csv': 'id;x\n1;2\n' };
  it.each([
    ['cars[1:3]', 'error', 'for rows write `cars[1:3, ]`'],
    ['cars[cars$speed > 9]', 'warning', 'for rows write `cars[cars$speed > 9, ]`'],
    ['cars[speed > 9, ]', 'error', 'write `cars$speed`'],
    ['cars[, speed]', 'error', 'write `"speed"`'],
    ['d <- read.csv("spaced.csv")\nd[, "First Name"]', 'error', '`read.csv` made `First.Name` of `First Name`'],
    ['d <- read.csv("semi.csv")\nd[, "x"]', 'error', 'check `sep`'],
    ['n <- sapply(cars, max)\nn$speed', 'error', '`lapply` keeps a list'],
    ['apply(cars, 1, function(row) row$speed)', 'error', '`apply` passes each row'],
    ['library(dplyr)\nlibrary(MASS)\nselect(cars, speed)', 'error', 'write `dplyr::select`'],
    ['for (name in c("speed", "dits")) cars[, name]', 'warning', 'did you mean `dist`?'],
  ])('%j gets its hint', async (code, severity, hint) => {
    expect(await check(code, files)).toMatchObject([{ severity, suggestion: expect.stringContaining(hint) as string }]);
  });

  it('are shown once when they repeat', () => {
    const { stdout } = shapeflow(['check', '-e', 'cars$sped\ncars$sped\ncars$sped']);
    expect(stdout.match(/dollar-null/g)).toHaveLength(1);
    expect(stdout).toContain('on lines 2, 3');
  });
});
