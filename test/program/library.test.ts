import { describe, expect, test } from 'vitest';
import * as shapeflow from '../../src/index.js';
import { analyze, InputError, printShape, type Shape } from '../../src/index.js';
import { layOut } from '../project/folder.js';

describe('criteria', () => {
  const code = 'x <- c(1, 2)\nwide <- list(a = x)\nf <- function(p) p\nf("s")\nx$y <- 1';

  test.each([
    ['1@x', 'vector-number c(1, 2)'],
    ['2@x', 'vector-number c(1, 2)'],
    ['2@list', 'named-list(a = c(1, 2))'],
    ['2@<-', 'named-list(a = c(1, 2))'],
    ['2:1', 'named-list(a = c(1, 2))'],
    ['2:3', 'named-list(a = c(1, 2))'],
    ['2:18', 'vector-number c(1, 2)'],
    ['3@function', 'function'],
    ['3@p', 'scalar-string "s"'],
    ['4@f', 'scalar-string "s"'],
    ['$0', 'vector-number c(1, 2)'],
    [0, 'vector-number c(1, 2)'],
    [{ line: 1, column: 8 }, 'scalar-number 1'],
    [{ line: 2, name: 'x' }, 'vector-number c(1, 2)'],
  ])('%j is %s', async (criterion, expected) => {
    expect(printShape((await analyze({ code })).shapeAt(criterion))).toBe(expected);
  });

  test.each([
    ['x', 'is no criterion'],
    ['9@x', 'there is no `x` on line 9'],
    ['1:80', 'no expression at column 80'],
    ['$999', 'no expression has the id 999'],
    ['other.R:1@x', 'other.R is not among the analysed scripts'],
  ])('%s is refused', async (criterion, message) => {
    const analysis = await analyze({ code });
    expect(() => analysis.shapeAt(criterion)).toThrow(message);
  });

  test("a binding's id leads back to it, across files", async () => {
    const analysis = await analyze({ sources: { 'main.R': 'source("lib/h.R")\ny <- list(x)', 'lib/h.R': 'x <- 1' } });
    expect(analysis.bindings.map(({ file }) => file)).toEqual(['main.R', 'lib/h.R']);
    for (const { id, shape } of analysis.bindings) expect(analysis.shapeAt(id)).toEqual(shape);
    expect(analysis.definitionsOf('main.R:2@x')).toMatchObject([{ name: 'x', file: 'lib/h.R', line: 1 }]);
  });
});

describe('inputs', () => {
  test('in memory see the disk only when told where they stand', async () => {
    const code = 'd <- read.csv("examples/minimum-wage/data/raw/minimum_wages.csv")';
    expect((await analyze({ code })).shapeAt('1@d')).toMatchObject({ columns: [] });
    expect((await analyze({ code }, { cwd: '.' })).shapeAt('1@d')).toMatchObject({
      columns: ['state', 'year', 'min_wage'],
    });
    expect((await analyze({ code }, { cwd: '.', readData: false })).shapeAt('1@d')).toMatchObject({ columns: [] });
  });

  test('in memory hide the file of the same name', async () => {
    const cwd = layOut({ 'main.R': 'source("h.R"); y <- x', 'h.R': 'x <- 1' });
    const analysis = await analyze({ paths: ['main.R'], sources: { 'h.R': 'x <- 2' } }, { cwd });
    expect(analysis.shapeAt('1@y')).toEqual({ kind: 'scalar-number', value: 2 });
  });

  test.each([['no-such.R'], [[]], [{}], [null], [{ code: 1 }], [{ sources: ['x'] }]])(
    '%j is refused',
    async (input) => {
      await expect(analyze(input as never)).rejects.toThrow(InputError);
    },
  );

  test('leave nothing behind for the next analysis', async () => {
    const second = { code: 'y <- x; z <- c(1, 2)' };
    const before = await analyze(second);
    await Promise.all([analyze({ code: 'x <<- 1; c <- function(...) "s"; library(dplyr)' }), analyze(second)]);
    expect((await analyze(second)).bindings).toEqual(before.bindings);
  });
});

test('the graphs name functions, calls and uses', async () => {
  const analysis = await analyze({ code: 'f <- function(n) if (n > 0) f(n - 1)\nout <- lapply(sizes, f)' });
  const { nodes, edges } = analysis.callGraph();
  expect(nodes).toMatchObject([
    { id: '<code>', kind: 'script', recursive: false },
    { kind: 'function', name: 'f', line: 1, recursive: true },
  ]);
  expect(edges).toMatchObject([
    { from: '<code>', to: nodes[1]?.id, sites: [{ line: 2 }] },
    { from: nodes[1]?.id, to: nodes[1]?.id },
  ]);
  expect(analysis.shapeAt(nodes[1]?.id ?? '').kind).toBe('function');
  const uses = (await analysis.defUse()).filter(({ use }) => use.line === 2);
  expect(uses).toMatchObject([{ name: 'f', definition: { line: 1, column: 1 }, use: { column: 22 } }]);
});

test('coverage counts the reasons', async () => {
  const { coverage } = await analyze({ code: 'a <- 1; b <- foo(); c <- foo()' });
  expect(coverage).toEqual({
    definitions: 3,
    resolved: 1,
    reasons: [{ reason: expect.stringContaining('foo'), count: 2 }],
  });
});

test('paramBagConsumers turn a bag into data', async () => {
  const code = 'bag <- list(); bag$obj <- c(1, 2); solver(bag)';
  const mutates = ({ steps }: shapeflow.Pipeline) => steps.filter(({ kind }) => kind === 'data-mutate').length;
  const analysis = await analyze({ code });
  expect(mutates(analysis.pipeline())).toBe(0);
  expect(mutates(analysis.pipeline({ paramBagConsumers: ['solver'] }))).toBe(1);
  expect(mutates((await analyze({ code }, { paramBagConsumers: ['solver'] })).pipeline())).toBe(1);
});

test('the lattice works on public shapes', () => {
  const [one, two]: [Shape, Shape] = [
    { kind: 'scalar-number', value: 1 },
    { kind: 'scalar-number', value: 2 },
  ];
  const both = shapeflow.join(one, two);
  expect(printShape(both)).toBe('vector-opaque<number>[1]');
  expect([shapeflow.leq(one, both), shapeflow.leq(both, one)]).toEqual([true, false]);
  expect(shapeflow.meet(one, two)).toEqual({ kind: 'unreachable' });
  expect(shapeflow.equivalent(shapeflow.meet(one, both), one)).toBe(true);
  expect(shapeflow.leq(both, shapeflow.widen(one, two))).toBe(true);
});
