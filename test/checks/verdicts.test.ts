import { describe, expect, it } from 'vitest';
import { diagnose, type Failure, verdictsOf } from '../../src/checks/index.js';
import { runAnalysis } from '../../src/program/index.js';
import { layOut } from '../project/folder.js';

const BAD = 'cars[, "nope"]';
const OPEN = 'nchar(date()) > 9';

const analyse = (files: Record<string, string>, path = 'main.R', rules = {}) =>
  runAnalysis(path, { cwd: layOut(files), config: { rules } });
const at = (word: string, failure?: Failure) => (failure ? [`${word} ${failure.file}:${failure.line}`] : []);
const verdicts = async (...args: Parameters<typeof analyse>) =>
  verdictsOf(await analyse(...args)).map(
    ({ mayFailAt, willFailAt, outcome }) => [...at('may', mayFailAt), ...at('will', willFailAt)].join(', ') || outcome,
  );

describe('the verdict', () => {
  it.each([
    [`x <- 1\n${BAD}\nx$a`, 'will main.R:2'],
    [`if (${OPEN}) ${BAD}`, 'may main.R:1'],
    [`if (${OPEN}) ${BAD}\ntrees[, "no"]`, 'may main.R:1, will main.R:2'],
    [`go <- TRUE\nif (go) ${BAD}`, 'will main.R:2'],
    [`${OPEN} && ${BAD}`, 'may main.R:1'],
    [`for (i in 1:3) ${BAD}`, 'will main.R:1'],
    [`for (i in list.files(tempdir())) ${BAD}`, 'may main.R:1'],
    [`for (i in 1:3) {\n  if (${OPEN}) next\n  ${BAD}\n}`, 'may main.R:3'],
    [`{\n  for (i in 1:3) if (${OPEN}) break\n  ${BAD}\n}`, 'will main.R:3'],
    [`f <- function() ${BAD}\ntrees[, "no"]\nf()`, 'will main.R:2'],
    [`f <- function() ${BAD}\nf()\ntrees[, "no"]`, 'will main.R:1'],
    [`f <- function() {\n  if (${OPEN}) return(1)\n  ${BAD}\n}\nf()`, 'may main.R:3'],
    [`f <- function(d) d[, "speed"]\nf(cars)\ntrees[, "no"]\nf(trees)`, 'will main.R:3'],
    [`f <- function(d) nrow(d)\nf(${BAD})`, 'will main.R:2'],
    [`f <- function(d) if (${OPEN}) nrow(d)\nf(${BAD})`, 'may main.R:2'],
    [`if (${OPEN}) quit()\n${BAD}`, 'may main.R:2'],
    ['dplyr::mutate(cars, a = nope + 1)', 'will main.R:1'],
    ['lm(dist ~ nope, cars)', 'will main.R:1'],
    [`f <- dist ~ nope\nif (${OPEN}) lm(f, cars)`, expect.stringMatching(/^may/)],
    [
      `library(ggplot2)\np <- ggplot(cars, aes(nope)) + geom_bar()\nif (${OPEN}) print(p)`,
      expect.stringMatching(/^may/),
    ],
    ['read.csv("absent.csv")', 'may main.R:1'],
    ['try(read.csv("absent.csv"))', 'no-failure-found'],
    ['rnorm(1)', 'no-failure-found'],
    [`${BAD} # shapeflow: ignore`, 'no-failure-found'],
    [`${BAD}\nx <- )`, 'will main.R:1'],
    ['x <- 1\ny <- )', 'will main.R:2'],
  ])('on %j is %s', async (code, expected) => {
    expect(await verdicts({ 'main.R': code })).toEqual([expected]);
  });

  it('follows source() in the order of execution', async () => {
    const run = await analyse({ 'main.R': `x <- 1\nsource("a.R")\n${BAD}`, 'a.R': `\n\n\n\n${BAD}` });
    expect(verdictsOf(run)).toMatchObject([
      { outcome: 'will-fail', willFailAt: { file: 'a.R', line: 5, via: [{ file: 'main.R', line: 2 }] } },
    ]);
    expect(await verdicts({ 'main.R': `if (${OPEN}) source("a.R")`, 'a.R': BAD })).toEqual(['may a.R:1']);
  });

  it('has source() stop at a syntax error before it runs anything', async () => {
    expect(await verdicts({ 'main.R': 'source("a.R")', 'a.R': `${BAD}\nx <- )` })).toEqual(['will a.R:2']);
  });

  it('blames only the entry for which a shared script fails', async () => {
    const files = {
      'a.R': 'd <- cars\nsource("use.R")',
      'b.R': 'd <- trees\nsource("use.R")',
      'use.R': 'd[, "speed"]',
    };
    expect(await verdicts(files, '.')).toEqual(['no-failure-found', 'will use.R:1']);
  });

  it('is not sure of a chunk that may be switched off', async () => {
    const notebook = (options: string) => ({ 'a.Rmd': `\`\`\`{r${options}}\n${BAD}\n\`\`\`\n` });
    expect(await verdicts(notebook(''), 'a.Rmd')).toEqual(['will a.Rmd:2']);
    expect(await verdicts(notebook(`, eval = ${OPEN}`), 'a.Rmd')).toEqual(['may a.Rmd:2']);
  });

  it('speaks of R, whatever severity the configuration gives', async () => {
    const rules = { 'unseeded-random': 'error', 'missing-input': 'error', 'undefined-column': 'warning' };
    expect(await verdicts({ 'main.R': `rnorm(1)\nread.csv("absent.csv")\n${BAD}` }, 'main.R', rules)).toEqual([
      'may main.R:2, will main.R:3',
    ]);
  });

  it('says how much was checked', async () => {
    const run = await analyse({ 'main.R': 'x <- unheard::of(1)\nprint(x)\nprint(1)\nf <- function() print(2)' });
    expect(verdictsOf(run)).toMatchObject([
      { outcome: 'no-failure-found', calls: 3, checkedCalls: 1, gaps: [{ reason: expect.stringContaining('of`') }] },
    ]);
  });

  it('is given for a script that cannot be read too', async () => {
    expect(await verdicts({ 'main.R': 'x\0 \0<\0-\0 \x001\0' })).toEqual(['not-checked']);
  });
});

describe('one cause', () => {
  const lines = async (code: string) =>
    diagnose(await analyse({ 'main.R': code })).map(({ line, consequences }) => [
      line,
      ...consequences.map((one) => one.line),
    ]);

  it.each([
    ['a dropped column', 'd <- cars["dist"]\nd[, "speed"]\ne <- d\nlm(dist ~ speed, e)', [[2, 4]]],
    ['a column that was set to NULL', 'd <- cars\nd$kmh <- d$sped\nprint(d$kmh)', [[2, 3]]],
    ['a column that is made too late', 'd <- cars\nlm(kmh ~ dist, d)\nhead(d)[, "kmh"]\nd$kmh <- 1', [[2, 3]]],
    ['a missing file at an absolute path', 'read.csv("~/paper/absent.csv")', [[1, 1]]],
    ['two slips', 'd <- cars\nd$kmh <- d$sped\nprint(d$dits)', [[2], [3]]],
    ['one slip made twice', `${BAD}\n${BAD}`, [[1], [2]]],
    ['an error after a warning', 'd <- cars\nd$kmh <- d$sped\nd[, "kmh"]', [[2], [3]]],
  ])('gives one finding: %s', async (_, code, expected) => {
    expect(await lines(code)).toEqual(expected);
  });

  it('leads from an error to the warning that explains it', async () => {
    const [, error] = diagnose(await analyse({ 'main.R': 'd <- cars\nd$kmh <- d$sped\nd[, "kmh"]' }));
    expect(error).toMatchObject({ severity: 'error', evidence: [{ line: 2 }] });
  });
});
