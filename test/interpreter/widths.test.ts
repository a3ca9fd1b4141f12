import { describe, expect, it } from 'vitest';
import { analyze, type Shape } from '../../src/index.js';
import { listedBindings } from '../../src/program/listing.js';
import { analyseInMemory } from '../support/analyse.js';

const each = (count: number, item: (i: number) => string) => Array.from({ length: count }, (_, i) => item(i));
const columns = (count: number) => each(count, (i) => `c${i}`);
const times = (count: number, line: string) => each(count, () => line);

async function run(...lines: string[]) {
  const { bindings, problems } = await analyze({ code: lines.join('\n') });
  const shapeOf = (name: string) => bindings.findLast((binding) => binding.name === name)?.shape as Shape;
  return { shapeOf, problems, last: bindings.at(-1)?.shape as Shape };
}

/** A table `d` of numbers, with the columns `c0`, `c1` and so on. */
const table = (width: number) =>
  `d <- cbind(${each(width / 1000, (k) => `setNames(as.data.frame(matrix(1, 2, 1000)), paste0("c", ${k * 1000}:${k * 1000 + 999}))`).join()})`;

/** What a shape claims of a table's names holds for these, though it may say less. */
function expectToAllow(shape: Shape, names: readonly string[]) {
  if (shape.kind !== 'dataset') throw new Error(`${shape.kind} is no dataset`);
  if (shape.complete) return expect(shape.columns).toEqual(names);
  const real = new Set(names);
  expect(shape.columns.filter((name) => !real.has(name))).toEqual([]);
  expect(shape.otherColumns?.kind).not.toBe('unreachable');
}

describe('a wide table keeps its columns', () => {
  const all = columns(6000);
  const some = 'some <- paste0("c", 1:1000)';
  const others = ['c0', ...all.slice(1001)];
  it.each([
    ['d$n <- 1', [...all, 'n']],
    ['d <- d[, -1]', all.slice(1)],
    ['d[some] <- NULL', others],
    ['d <- merge(d, d)', all],
    ['d <- dplyr::select(d, -c1, -all_of(some), c2, -c0)', [...others.slice(1), 'c2']],
    ['d <- dplyr::mutate(d, dplyr::across(everything(), list(l = log)))', [...all, ...all.map((name) => `${name}_l`)]],
    ['d <- dplyr::relocate(d, all_of(some), .after = last_col())', [...others, ...all.slice(1, 1001)]],
    ['data.table::setnames(d, some, toupper(some))', all.map((name, i) => (i >= 1 && i <= 1000 ? `C${i}` : name))],
  ])('%s', async (line, names) => {
    expect((await run(table(6000), some, line)).last).toMatchObject({ columns: names, complete: true });
  });
});

it.each(['r <- list(d, 1)[[1]]', 'saveRDS(d, "d.rds"); r <- readRDS("d.rds")'])(
  '20,000 columns survive %s',
  async (line) => {
    expect((await run(table(20_000), line)).last).toMatchObject({ columns: columns(20_000), complete: true });
  },
);

it('a call that may get any of too many methods is unknown, and allows for their effects', async () => {
  const methods = each(70, (i) => `area.k${i} <- function(x) { n <<- "${i}"; 1 }`);
  const { shapeOf } = await run(
    'area <- function(x) UseMethod("area")',
    ...methods,
    'n <- 0; r <- area(u); after <- n',
  );
  expect([shapeOf('r').kind, shapeOf('after').kind]).toEqual(['unknown', 'unknown']);
});

it('a package with a model still masks after many without one', async () => {
  const packages = each(200, (i) => `if (u) library(own${i})`);
  expect((await run(...packages, 'library(dplyr)', 'r <- filter(cars, speed > 1)')).last).toMatchObject({
    columns: ['speed', 'dist'],
  });
});

it('many tables with columns of their own are stacked in order', async () => {
  const { last } = await run(`r <- dplyr::bind_rows(${each(300, (i) => `data.frame(c${i} = 1)`).join()})`);
  expect(last).toMatchObject({ columns: columns(300), complete: true, rows: [300, 300] });
});

describe('what doubles meets a bound, and claims nothing false', () => {
  it.each([
    ['merge(x, x, by = "id")', ['id']],
    ['dplyr::left_join(x, x, by = "id", suffix = c("l", "r"))', ['id']],
    ['cbind(x, x)', ['id', 'a']],
    ['data.frame(l = x, r = x)', []],
    ['dplyr::mutate(x, dplyr::across(everything(), list(l = log, e = exp)))', ['id', 'a']],
  ])('%s', async (next, lasting) => {
    const { last, problems } = await run('x <- data.frame(id = 1, a = 2)', ...times(20, `x <- ${next}`));
    expect(last).toMatchObject({ kind: 'dataset', complete: false });
    expectToAllow(last, lasting);
    expect(problems).toEqual([]);
  });

  it.each([
    ['list(a = 1)', 'c(x, x)', 20, { kind: 'list-opaque', length: [2 ** 20, 2 ** 20] }],
    ['"ab"', 'paste0(x, x)', 40, { kind: 'vector-opaque', element: 'string', length: [1, 1] }],
    ['cbind(a = 1:2)', 'cbind(x, x)', 24, { dims: [2, 2 ** 24].map((extent) => [extent, extent]) }],
    ['1:2', 'c(x, x)', 1100, { length: [Number.MAX_SAFE_INTEGER, null] }],
  ])('%s, by %s', async (start, next, count, shape) => {
    const { last } = await run(`x <- ${start}`, ...times(count, `x <- ${next}`));
    expect(last).toMatchObject(shape);
    expect(JSON.stringify(last).length).toBeLessThan(1000);
  });
});

describe('too many steps on a wide table leave the names at its ends', () => {
  const all = columns(20_000);

  it('in a run, with a problem that says so', async () => {
    const lines = [...times(1100, 'n <- nrow(d)'), 'd$c10000 <- NULL', 'd$new <- "a"', 'x <- d$c9000'];
    const { shapeOf, problems } = await run(table(20_000), ...lines);
    expectToAllow(shapeOf('d'), [...all.filter((name) => name !== 'c10000'), 'new']);
    expect(shapeOf('d')).toMatchObject({ complete: false, columns: [...all.slice(0, 100), ...all.slice(-100), 'new'] });
    expect(shapeOf('x')).toMatchObject({ kind: 'union', options: [{ element: 'number' }, { kind: 'null' }] });
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('very wide') }]);
  });

  it('in one call', async () => {
    const { last } = await run(table(20_000), `r <- dplyr::mutate(d, ${each(300, (i) => `c${i} = NULL`).join()})`);
    expect(last).toMatchObject({ complete: false, columns: expect.arrayContaining(['c19999']) });
    expectToAllow(last, all.slice(300));
  });
});

describe('after many steps that concern all variables, the next still reaches each', () => {
  const many = (step: string) => [...each(600, (i) => `v${i} <- 1`), ...times(400, step)];
  it.each(['load("absent.RData")', 'assign(paste0("v", u), "a")', 'eval(parse(text = u))'])('%s', async (step) => {
    const { shapeOf } = await run(...many(step), 'v1 <- 2; kept <- v1', step, 'new <- v1; old <- v2');
    expect([shapeOf('new').kind, shapeOf('old').kind]).toEqual(['unknown', 'unknown']);
    expect(shapeOf('kept')).toMatchObject({ value: 2 });
  });

  it('rm', async () => {
    const { last } = await run(...many('rm(list = ls())'), 'v1 <- 2', 'rm(list = ls())', 'r <- v1');
    expect(last.kind).toBe('unknown');
  });
});

it('a list of bindings has room for the latest wide ones, and abridges the others', async () => {
  const code = [table(20_000), ...each(60, (i) => `d${i} <- d`)].join('\n');
  const bindings = listedBindings((await analyseInMemory({ 'main.R': code })).run);
  expect(bindings[1]).toMatchObject({ abridged: true, shape: { columns: columns(20), complete: false } });
  expect(bindings.at(-1)?.shape).toMatchObject({ columns: columns(20_000), complete: true });
});
