import { afterEach, describe, expect, it, vi } from 'vitest';
import { flowrEdgesOf } from '../../src/flowr/dataflow.js';
import { analyze } from '../../src/index.js';
import { callsOf } from '../../src/program/graph/calls.js';
import { askFlowr } from '../../src/program/graph/flowr-edges.js';
import { usesOf } from '../../src/program/graph/uses.js';
import { runAnalysis, type RunOptions } from '../../src/program/index.js';
import { recognize } from '../../src/recognizer/index.js';

vi.mock('../../src/flowr/dataflow.js', { spy: true });
afterEach(() => vi.clearAllMocks());

describe('functions that no run reached', () => {
  const kindOfP = async (...code: string[]) => {
    const { bindings } = await analyze({ code: code.join('\n') });
    return bindings.find(({ name }) => name === 'p')?.shape.kind;
  };

  it.each([
    ['a local variable', 'g <- function(p) { f <- 1; p }', 'f <- function() g(cars)'],
    ['a parameter', 'g <- function(p, f) f(p)', 'f <- function() g(cars, head)'],
    ['a string', 'g <- function(p) message("f")', 'f <- function() g(cars)'],
    ['a member', 'g <- function(p) p$f', 'f <- function() Map(g, list(cars))'],
  ])("go in the order of flowR's call graph where %s has a caller's name", async (_, ...code) => {
    expect(await kindOfP(...code)).toBe('dataset');
    expect(flowrEdgesOf).toHaveBeenCalledOnce();
  });

  it.each([
    ['by name', 'g <- function(p) p', 'f <- function() g(cars)'],
    ['by another name', 'g <- function(p) p', 'h <- g', 'f <- function() h(cars)'],
    ['as a member', 'l <- list(g = function(p) p)', 'f <- function() l$g(cars)'],
    ['as a method', 'g.data.frame <- function(p) p', 'g <- function(x) UseMethod("g")', 'f <- function() g(cars)'],
  ])('need no flowR where only one can call the other: %s', async (_, ...code) => {
    expect(await kindOfP(...code)).toBe('dataset');
    expect(flowrEdgesOf).not.toHaveBeenCalled();
  });

  it('go by component', async () => {
    const cycle = ['a <- function(n) if (n) b(n) else g(cars)', 'b <- function(n) a(n)'];
    expect(await kindOfP('g <- function(p) p', ...cycle)).toBe('dataset');
  });

  it('are not ordered by the functions of an unrelated script', async () => {
    const own = { 'a.R': 'g <- function(p) p\nf <- function() g(cars)' };
    const other = { 'b.R': 'f <- function(q) q\ng <- function() f(iris)' };
    const { bindings } = await analyze({ sources: { ...own, ...other } });
    expect(bindings.filter(({ name }) => /[pq]/.test(name)).map(({ shape }) => shape.kind)).toEqual([
      'dataset',
      'dataset',
    ]);
    expect(flowrEdgesOf).not.toHaveBeenCalled();
  });
});

describe('code whose budget was spent', () => {
  const NO_BUDGET: RunOptions['limits'] = { perNode: 0, reserve: 0, refillPerNode: 0, minimumReserve: 6 };
  const DATA = 'd <- read.csv("d.csv")';

  async function edgesIn(code: string[], options: RunOptions) {
    const run = await runAnalysis({ code: code.join('\n') }, options);
    const { steps, edges } = recognize(run);
    const lineOf = (id: string) => steps.find((step) => step.id === id)?.line;
    const calls = [...callsOf(run).callees.values()].flatMap((own) =>
      [...own].flatMap(([callee, sites]) => sites.map((site) => `${site.line} calls ${callee.line}`)),
    );
    return new Set([...edges.map(({ from, to }) => `${lineOf(from)}>${lineOf(to)}`), ...calls]);
  }
  const inLoop = (...body: string[]) => ['for (i in seq_len(n)) { 1 + 1 + 1 + 1 + 1', ...body, '}'];

  it.each([
    ['an argument', '1>2', [DATA, 'fit <- function(p) lm(y ~ x, p)', ...inLoop('m <- fit(d)')]],
    ['lapply', '4 calls 2', [DATA, 'fit <- function(p) lm(y ~ x, p)', ...inLoop('m <- lapply(list(d), fit)')]],
    ['Map', '4 calls 2', [DATA, 'fit <- function(p) lm(y ~ x, p)', ...inLoop('m <- Map(fit, list(d))')]],
    ["a local function's argument", '1>3', [DATA, ...inLoop('fit <- function(p) lm(y ~ x, p)', 'm <- fit(d)')]],
    ['get()', '1>3', [DATA, ...inLoop('m <- lm(y ~ x, get("d"))')]],
  ])('keeps the edge through %s', async (_, edge, code) => {
    expect(await edgesIn(code, {})).toContain(edge);
    expect(flowrEdgesOf).not.toHaveBeenCalled();
    expect(await edgesIn(code, { limits: NO_BUDGET, wantsEdges: false })).not.toContain(edge);
    expect(await edgesIn(code, { limits: NO_BUDGET })).toContain(edge);
  });
});

describe("flowR's edges beside the interpreter's", () => {
  /** The edges that only one of the two has, as `use>definition` and `site calls function`, by line. */
  async function differences(lines: string[]) {
    const run = await runAnalysis({ code: lines.join('\n') });
    const { reads, calls } = flowrEdgesOf(run.entries[0].body);
    const read = (use, definition) => `${use.line}>${definition.line}`;
    const call = (site, callee) => `${site.line} calls ${callee.line}`;
    const theirs = new Set([...reads.map(([use, to]) => read(use, to)), ...calls.map(([at, to]) => call(at, to))]);
    const ours = new Set([
      ...usesOf(run).map(({ use, definition }) => read(use, definition.node)),
      ...[...callsOf(run).callees.values()].flatMap((own) =>
        [...own].flatMap(([callee, sites]) => sites.map((site) => call(site, callee))),
      ),
    ]);
    const only = (a: Set<string>, b: Set<string>) => [...a].filter((edge) => !b.has(edge)).sort();
    return { shared: ours.size - only(ours, theirs).length, ours: only(ours, theirs), flowr: only(theirs, ours) };
  }

  it.each([
    ['branches', ['x <- 1', 'if (runif(1) > 0.5)', 'x <- 2', 'x']],
    ['loops', ['x <- 0', 'for (i in seq_len(n)) {', 'y <- x + i', 'x <- y', '}', 'x']],
    ['calls and defaults', ['k <- 1', 'f <- function(a,', 'b = a)', 'b + k', 'f(k)']],
    ['aliases and recursion', ['f <- function(n)', 'if (n > 0) f(n - 1)', 'g <- f', 'g(runif(1))']],
    ['lapply', ['f <- function(a)', 'a', 'lapply(1:2, f)', 'sapply(1:2,', 'function(b) b)']],
    ['pipes', ['library(dplyr)', 'f <- function(d) d', 'x <- cars', 'x %>% f %>% head()', 'x |> f()']],
    ['get and assign', ['assign("x", 1)', 'get("x")']],
    ['a direct <<-', ['x <- 1', 'f <- function() x <<- 2', 'f()', 'x']],
  ])('are the same for %s', async (_, code) => {
    const { shared, ...rest } = await differences(code);
    expect(rest).toEqual({ ours: [], flowr: [] });
    expect(shared).toBeGreaterThan(0);
  });

  it.each([
    ['runs the arms of a switch in turn', ['switch(readline(), a = x <- 1,', 'b = x <- 2)', 'x'], ['3>1'], []],
    ['lets the body of a try always finish', ['x <- 1', 'try({ g(); x <- 2 })', 'x'], ['3>1'], []],
    [
      'loses a <<- two calls deep',
      ['x <- 1', 'f <- function() x <<- 2', 'g <- function() f()', 'g()', 'x'],
      ['5>2'],
      ['5>1'],
    ],
    ['does not know Map', ['f <- function(a) 1', 'Map(f, 1:2)'], ['2 calls 1'], []],
    [
      'does not dispatch from base R',
      ['print.k <- function(x) 1', 'print(structure(1, class = "k"))'],
      ['2 calls 1'],
      [],
    ],
    ['does not follow a member', ['l <- list(f = function() 1)', 'l$f()'], ['2 calls 1'], []],
    ['scopes dynamically', ['x <- 1', 'f <- function() x', 'g <- function() { x <- 2; f() }', 'g()'], ['2>1'], ['2>3']],
    ['gives no globals to a function that nothing calls', ['x <- 1', 'f <- function() x'], ['2>1'], []],
    ['takes a column for a variable', ['speed <- 1', 'subset(cars, speed > 1)'], [], ['2>1']],
    ['takes a quoted parameter for read', ['x <- 1', 'f <- function(a) substitute(a)', 'f(x)'], [], ['2>2']],
    ['keeps what a replacement has superseded', ['x <- list()', 'x$a <- 1', 'x'], [], ['3>1']],
  ])('differ where flowR %s', async (_, code, ours, flowr) => {
    expect(await differences(code)).toMatchObject({ ours, flowr });
  });

  it.each([`x <- 1${' + 1'.repeat(500)}`, 'x <- 1\n'.repeat(5000), 'if (a) b\n'.repeat(201)])(
    'are not asked for past its limits',
    async (code) => {
      const { entries, models } = await runAnalysis({ code });
      expect(await askFlowr(entries[0].body, models)).toBeUndefined();
      expect(flowrEdgesOf).not.toHaveBeenCalled();
    },
  );
});
