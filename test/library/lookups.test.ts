import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { analyze, type Criterion, InputError, printShape, type Shape } from '../../src/index.js';
import { layOut } from '../project/folder.js';

const printed = async (code: string, criterion: Criterion) => printShape((await analyze({ code })).shapeAt(criterion));

/** The range of the last occurrence of a piece of the code. */
function rangeOf(code: string, piece: string) {
  const placeOf = (offset: number) => {
    const lines = code.slice(0, offset + 1).split('\n');
    return [lines.length, lines.at(-1)?.length ?? 0] as const;
  };
  const start = code.lastIndexOf(piece);
  const [[line, column], [endLine, endColumn]] = [placeOf(start), placeOf(start + piece.length - 1)];
  return { line, column, endLine, endColumn };
}

describe('a range', () => {
  const code =
    'both <- list(tab = cars)\nx <- both$tab[1:2,\n  ]\ny <- "a" |>\n  list() |>\n  length()\nz <- nrow(x) + 1';

  test.each([
    ['both', 'list-opaque'],
    ['both$tab', 'dataset(speed, dist) [50 rows]'],
    ['h$t', 'dataset(speed, dist) [50 rows]'],
    ['both$tab[1:2,\n  ]', 'dataset(speed, dist) [2 rows]'],
    ['1:2', 'vector-number c(1, 2)'],
    ['"a" |>\n  list()', 'list-opaque'],
    ['"a" |>\n  list() |>\n  length()', 'scalar-number 1'],
    ['nrow', 'function'],
    ['nrow(x)', 'scalar-number 2'],
    ['+', 'scalar-number 3'],
  ])('over %j is %s', async (piece, expected) => {
    expect(await printed(code, rangeOf(code, piece))).toContain(expected);
  });

  test.each([
    [{ line: 1, column: 1, endLine: 2, endColumn: 1 }, 'no expression that reaches to 2:1'],
    [{ line: 1, column: 5, endLine: 1, endColumn: 2 }, 'ends before it starts'],
    [{ line: 1, column: 1, endColumn: 2 }, 'a range needs'],
    [{ line: 0 }, 'whole numbers'],
    [{ line: 1, file: 3 }, 'must be strings'],
    [null, 'no criterion'],
  ])('%j is refused', async (criterion, message) => {
    await expect(printed(code, criterion as Criterion)).rejects.toThrow(message);
  });
});

describe('code that runs is not unreachable', () => {
  test.each([
    ['library(dplyr); select(cars, speed)', '1@speed', 'vector-opaque<number>[50]'],
    ['library(dplyr); cars %>% select(-speed)', '1@speed', 'vector-opaque<number>[50]'],
    ['library(dplyr); select(fetch(), speed)', '1@speed', 'unknown'],
    ['library(dplyr)', '1@dplyr', 'unknown'],
    ['lm(dist ~ speed, cars)', '1@speed', 'vector-opaque<number>[50]'],
    ['quote(x + 1)', '1@1', 'scalar-number 1'],
    ['d <- cars; d$speed', '1@speed', 'vector-opaque<number>[50]'],
    ['d <- cars; d$one <- 1', '1@$', 'vector-opaque<number>[50]'],
    ['d <- cars; d$speed <- "a"', '1@speed', 'vector-opaque<string>[50]'],
    ['d <- cars; d$speed <- NULL', '1@$', 'null'],
    ['l <- list(a = list()); l$a[["b"]] <- 2', '1@[[', 'scalar-number 2'],
    ['v <- 1:3; v[2] <- 0', '1@[', 'unknown'],
    ['if (FALSE) d$a <- 1', '1@$', 'unreachable'],
    ['if (FALSE) dplyr::select(cars, speed)', '1@speed', 'unreachable'],
  ])('%s at %s is %s', async (code, criterion, expected) => {
    expect(await printed(code, criterion)).toContain(expected);
  });
});

describe('bindingShape', () => {
  const code = [
    'x <- 1',
    '# a comment',
    'x <- 2; x <- 3',
    'f <- function(p) {',
    '  x <- 4',
    '',
    '  if (p)',
    '    x <- c(5,',
    '      6)',
    '}',
    'f(runif(1) > 0.5)',
    'if (FALSE) {',
    '  x',
    '}',
    'quote({ x })',
  ].join('\n');

  test.each([
    [{ line: 2 }, 'scalar-number 1'],
    [{ line: 3 }, 'scalar-number 1'],
    ['3:9', 'scalar-number 2'],
    [{ line: 3, column: 14, endLine: 3, endColumn: 14 }, 'scalar-number 2'],
    ['11@x', 'scalar-number 3'],
    ['4@p', 'scalar-number 3'],
    [{ line: 6 }, 'scalar-number 4'],
    [{ line: 7, column: 1 }, 'scalar-number 4'],
    [{ line: 9 }, 'scalar-number 4'],
    [{ line: 13 }, 'unreachable'],
    ['15@x', 'unknown'],
  ])('at %j is %s', async (at, expected) => {
    expect(printShape((await analyze({ code })).bindingShape('x', at))).toContain(expected);
  });

  test('is refused where no statement is, and without a name', async () => {
    const analysis = await analyze({ code });
    expect(() => analysis.bindingShape('x', { line: 10 })).toThrow('there is no statement');
    expect(() => analysis.bindingShape('x', '1@y')).toThrow('there is no `y`');
    expect(() => analysis.bindingShape('x', { line: 99 })).toThrow(InputError);
    expect(() => analysis.bindingShape(undefined as never, { line: 1 })).toThrow('needs a name');
  });

  test('joins the runs that share a script', async () => {
    const sources = { 'a.R': 'x <- 1; source("h.R")', 'b.R': 'x <- list(); source("h.R")', 'h.R': 'y <- 0' };
    const shape = (await analyze({ sources })).bindingShape('x', { file: 'h.R', line: 1 });
    expect(shape).toMatchObject({ options: [{ kind: 'scalar-number' }, { kind: 'named-list' }] });
  });

  test('counts what other scripts may leave, as a use of the name does', async () => {
    const analysis = await analyze({ sources: { 'a.R': 'y <- cars', 'b.R': 'cars <- 1', 'c.R': 'y <- 0' } });
    expect(analysis.bindingShape('cars', 'a.R:1@y')).toEqual(analysis.shapeAt('a.R:1@cars'));
    expect(analysis.bindingShape('cars', 'c.R:1@y').kind).toBe('union');
  });

  test('allows anything that a global ever held in a function that nothing calls', async () => {
    const analysis = await analyze({ code: 'f <- function() {\n1\n}\ng <- 1' }, { globals: { g: { kind: 'null' } } });
    expect(analysis.bindingShape('g', { line: 2 })).toMatchObject({ options: { length: 2 } });
  });
});

describe('globals', () => {
  test('start every entry script, and steer the seams', async () => {
    const sources = { 'a.R': 'model$obj <- 1', 'b.R': 'd$obj <- 1\nm <- model' };
    const d: Shape = { kind: 'dataset', columns: ['id'], complete: true };
    const analysis = await analyze({ sources }, { globals: { model: { kind: 'list-opaque' }, d } });
    expect(analysis.pipeline().steps).toMatchObject([
      { kind: 'webr-opaque', inputs: ['model'] },
      { kind: 'data-mutate', evidence: 'proved', inputs: ['d'] },
      { kind: 'webr-opaque', inputs: ['model'] },
    ]);
    expect(analysis.shapeAt('b.R:1@d')).toMatchObject({ columns: ['id', 'obj'] });
    expect(analysis.shapeAt('b.R:2@m')).toEqual({ kind: 'list-opaque' });
  });

  test("may be another analysis's shapes", async () => {
    const code =
      'f <- function() 1; s <- paste0("a", runif(1)); m <- lm(dist ~ speed, cars); e <- new.env(); t <- iris';
    const globals = Object.fromEntries((await analyze({ code })).bindings.map(({ name, shape }) => [name, shape]));
    const analysis = await analyze({ code: 'y <- f()' }, { globals });
    for (const name of ['s', 'm', 'e', 't']) expect(analysis.bindingShape(name, { line: 1 })).toEqual(globals[name]);
    expect(analysis.shapeAt('1@y').kind).toBe('unknown');
  });

  test.each([
    [{ d: { kind: 'table' } }, '`globals.d.kind` must be one of'],
    [{ d: { kind: 'dataset', columns: 'id' } }, '`globals.d.columns` must be an array'],
    [{ d: undefined }, '`globals.d` is required'],
    [{ d: { kind: 'unreachable' } }, 'allows no value'],
    [new Map(), 'not a Map'],
    [null, '`globals` must be of type object'],
  ])('%j is refused', async (globals, message) => {
    await expect(analyze({ code: '1' }, { globals: globals as never })).rejects.toThrow(message);
  });
});

describe('data in memory', () => {
  test('hides the file on disk, is no script, and shows no value', async () => {
    const cwd = layOut({ 'x.csv': 'on_disk\n1\n' });
    const sources = { 'main.R': 'd <- read.csv("x.csv")\nv <- d$id', 'x.csv': 'id\nJane Roe\n', Makefile: 'all: x' };
    const analysis = await analyze({ sources }, { cwd });
    expect(analysis).toMatchObject({ status: 'done', entries: ['main.R'], problems: [] });
    expect(analysis.bindingShape('d', { line: 2 })).toMatchObject({ columns: ['id'], rows: [1, 1] });
    expect(JSON.stringify([analysis.bindings, analysis.pipeline(), analysis.explain('2@v')])).not.toContain('Jane');
  });

  test.each([
    ['readRDS', 'survey-v2.rds'],
    ['readRDS', 'survey-bzip2.rds'],
    ['readRDS', 'survey-xz.rds'],
    ['haven::read_dta', 'planted.dta'],
    ['readxl::read_excel', 'book.xlsx'],
  ])('%s reads the bytes of %s as it reads the file', async (reader, name) => {
    const bytes = readFileSync(path.join(import.meta.dirname, '../data/fixtures', name));
    const main = `d <- ${reader}("${name}")`;
    const onDisk = await analyze('main.R', { cwd: layOut({ 'main.R': main, [name]: bytes }) });
    const inMemory = await analyze({ sources: { 'main.R': main, [name]: new Uint8Array(bytes) } });
    expect(inMemory.shapeAt('1@d')).toMatchObject({ complete: true });
    expect(inMemory.bindings).toEqual(onDisk.bindings);
  });

  test('includes the configuration', async () => {
    const config = JSON.stringify({ models: { lab: { fetch: { signature: '', result: { kind: 'null' } } } } });
    const analysis = await analyze({ sources: { 'main.R': 'x <- lab::fetch()', 'shapeflow.config.json': config } });
    expect(analysis.shapeAt('1@x').kind).toBe('null');
  });

  test('needs a script beside it', async () => {
    await expect(analyze({ sources: { 'x.csv': 'id\n' } })).rejects.toThrow('found no R scripts');
    expect((await analyze({ sources: { main: 'x <- 1', 'x.csv': 'id\n' } })).entries).toEqual(['main']);
  });
});

test('explanations, shapes by call and function properties', async () => {
  const analysis = await analyze({ code: 'keep <- function(d) { print(1); d }\na <- keep(1)\nb <- keep(fetch())' });
  expect(analysis.explain('3@b').lostAt).toMatchObject({ code: 'fetch()', line: 3, column: 11 });
  expect(analysis.shapesByCall('1@d')).toMatchObject([
    { calls: [{ code: 'keep(1)' }], shape: { value: 1 } },
    { calls: [{ code: 'keep(fetch())' }], shape: { kind: 'unknown' } },
  ]);
  const [keep] = analysis.functions();
  expect(keep).toMatchObject({ name: 'keep', formals: [{ name: 'd', roles: expect.arrayContaining(['Alias']) }] });
  expect(keep?.properties).toContain('Prints');
  expect(analysis.shapeAt(keep?.id ?? -1).kind).toBe('function');
});

test("a model's params take the forms that their types promise", async () => {
  const step = { kind: 'data-select', params: { drop: 'name', own: 'name' } } as const;
  const models = { lab: { without: { signature: 'data, name', step } } };
  const { steps } = (await analyze({ code: 'd <- lab::without(cars, "speed")' }, { models })).pipeline();
  expect(steps[0]?.params).toEqual({ drop: ['speed'], own: 'speed' });
});
