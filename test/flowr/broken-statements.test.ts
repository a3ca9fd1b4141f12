import { describe, expect, test } from 'vitest';
import { analyze, printShape } from '../../src/index.js';
import { MAX_SCRIPT_TOKENS } from '../../src/project/size.js';

const analyse = (code: string, others: Record<string, string> = {}) =>
  analyze({ paths: ['main.R'], sources: { 'main.R': code, ...others } });

async function lastShape(code: string, others?: Record<string, string>): Promise<string | undefined> {
  const shape = (await analyse(code, others)).bindings.findLast(({ name }) => name === 'last')?.shape;
  return shape?.kind === 'dataset' ? printShape(shape) : shape?.kind;
}

const CARS = await lastShape('last <- cars');

test('the only script is analysed in part', async () => {
  const { status, problems, bindings } = await analyse('a <- 1\nb <- c(1, 2\nd <- cars');
  expect(status).toBe('partial');
  expect(problems).toMatchObject([{ line: 2, column: 7, severity: 'error' }]);
  expect(bindings.map(({ name, line, shape }) => [name, line, shape.kind === 'unknown'])).toEqual([
    ['a', 1, false],
    ['b', 2, true],
    ['d', 3, false],
  ]);
});

describe('a broken statement', () => {
  test.each([
    'd <- women women',
    'd$new <- 1 2',
    'if (a b) { d <- women }',
    'source("other.R"',
    'load("other.RData" 1)',
    'lapply(files, source 1)',
    'assign(name, 1 2)',
    'f <- function() d <<- other()\nf(1 2)',
    'f <- function() { d <<- 1 2 }\nd <- cars\nf()',
    'data.table::setnames(d, "a" "b")',
    'e <- data.table::as.data.table(d)\nd <- e\ne[, a := 1 2]',
  ])('may change d: %j', async (code) => {
    expect(await lastShape(`d <- cars\n${code}\nlast <- d`)).toBe('unknown');
  });

  test.each([
    'e <- merge(d d)',
    'lm(dist ~ speed data = d)',
    'f <- function(x) { d <- x x; rm(d) }',
    'library(dplyr',
    'p <- "C:\\data"',
  ])('leaves d alone: %j', async (code) => {
    expect(await lastShape(`d <- cars\n${code}\nlast <- d`)).toBe(CARS);
  });

  test('costs a sourced script no more than itself', async () => {
    expect(await lastShape('source("a.R")\nlast <- d', { 'a.R': 'x <- 1 2\nd <- cars' })).toBe(CARS);
  });

  test('is not run by `eval`', async () => {
    expect(await lastShape('d <- 1\neval(parse(text = "1 2; d <- cars"))\nlast <- d')).not.toBe(CARS);
  });
});

describe('`check` raises no error because of a broken statement', () => {
  const errorsOf = async (code: string) =>
    (await analyse(code)).diagnostics().filter(({ severity }) => severity === 'error');

  test.each([
    ['d <- cars\n«d$new <- 1 2»\nsubset(d, new > 1)'],
    ['d <- cars\n«limit <- c(1»\nsubset(d, speed > limit)'],
    ['d <- cars\n«library(other»\nsubset(d, speed > limit)'],
    ['d <- cars\n«attach(women 1)»\nsubset(d, speed > height)'],
    ['f <- 1\n«f <- function(x) { x x }»\nf(2)'],
    ['saveRDS(cars, "a.rds")\n«saveRDS(women "a.rds")»\nsubset(readRDS("a.rds"), height > 1)'],
    ['library(dplyr)\nd <- cars«\n  %>% mutate(a = 1)»\nsubset(d, a > 1)'],
  ])('%j', async (marked) => {
    expect(await errorsOf(marked.replace(/«[^»]*»/, ''))).not.toEqual([]);
    expect(await errorsOf(marked.replace(/[«»]/g, ''))).toEqual([]);
  });

  test('and still finds those that it has nothing to do with', async () => {
    expect(await errorsOf('d <- cars\nx <- 1 2\nsubset(d, typo > 1)')).toMatchObject([{ line: 3 }]);
  });
});

test('a file in another language gets a short list of errors', async () => {
  const { problems } = await analyse('gen x = 1\n'.repeat(100));
  expect(problems).toHaveLength(21);
  expect(problems.at(-1)).toMatchObject({ line: 21, message: expect.stringContaining('80 more') });
});

test('comments do not count toward the token limit', async () => {
  expect(await lastShape(`${'# a b c d\n'.repeat(MAX_SCRIPT_TOKENS / 4)}last <- cars`)).toBe(CARS);
});
