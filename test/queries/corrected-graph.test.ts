import { FlowrAnalyzerBuilder } from '@eagleoutice/flowr/project/flowr-analyzer-builder.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { registerQueries } from '../../queries/index.js';
import { plainDataflow } from '../../src/flowr/analyzers.js';
import { silenceFlowr } from '../../src/flowr/log.js';
import { sharedEngine } from '../../src/flowr/engine.js';
import { shapeflow } from '../cli/command.js';
import { layOut } from '../project/folder.js';

beforeAll(() => {
  registerQueries();
  silenceFlowr();
});

const analyzerOf = async (code: string) =>
  new FlowrAnalyzerBuilder()
    .setParser(await sharedEngine())
    .buildSync()
    .addRequest({ request: 'text', content: code });

/** The origins' lines and the slice for a criterion. `plain`: as flowR alone gives them. */
async function answers(code: string, criterion: string, plain = false) {
  const analyzer = await analyzerOf(code);
  if (plain) analyzer.dataflow = () => plainDataflow(analyzer);
  const results = await analyzer.query([
    { type: 'origin', criterion },
    { type: 'static-slice', criteria: [criterion] },
  ] as never);
  const { idMap } = await analyzer.normalize();
  const lines = (results.origin.results[criterion] ?? []).flatMap(({ id, type }) =>
    type === 3 ? [] : [idMap.get(id).location[0]],
  );
  const slice: string = Object.values(results['static-slice'].results)[0].reconstruct.code;
  return { lines: [...new Set(lines)].sort(), slice };
}

/** The last line's `x` has an origin on `line`, which flowR misses. The slice needs all of `parts`. */
const MISSED: [name: string, lines: string[], line: number, parts: string[]][] = [
  ['switch', ['u <- readline()', 'switch(u, a = { x <- 11 },', 'b = { x <- 22 })'], 2, ['11', '22', 'readline']],
  ['tryCatch', ['x <- 11', 'tryCatch({ g(); x <- 22 }, error = function(e) NULL)'], 1, ['11', '22']],
  ['try', ['x <- 11', 'try({ g(); x <- 22 })'], 1, ['11', '22']],
  [
    '<<- two calls deep',
    ['x <- 0', 'inner <- function() x <<- 77', 'outer <- function() inner()', 'outer()'],
    2,
    ['77', 'inner()', '\nouter()'],
  ],
  ['<<- in a function for lapply', ['x <- 0', 'lapply(1:2, function(k) x <<- 77)'], 2, ['77', 'lapply']],
  ['<<- through Map', ['x <- 0', 'set <- function(k) x <<- 77', 'Map(set, 1:2)'], 2, ['77', 'Map(set']],
  ['<<- in an error handler', ['x <- 0', 'tryCatch(g(), error = function(e) x <<- 77)'], 2, ['77', 'tryCatch']],
  ['%<>%', ['library(magrittr); x <- 11', 'x %<>% sqrt()'], 2, ['11', 'sqrt']],
  ['an unknown replacement function', ['x <- 11; v <- 33', 'foo(x) <- v'], 2, ['11', '33', 'foo']],
  [
    'assign() to the global environment',
    ['x <- 0', 'set <- function() assign("x", 77, envir = .GlobalEnv)', 'set()'],
    2,
    ['77', '\nset()'],
  ],
  ['an rm() that may not run', ['x <- 11', 'if (readline() == "") rm(x)'], 1, ['11']],
  [
    'a branch that flowR takes for dead',
    ['x <- 0; v <- 77; flag <- FALSE', 'for (i in 1:2) { if (flag) x <- v; flag <- TRUE }'],
    2,
    ['77', 'x <- v', 'TRUE'],
  ],
];

describe("flowR's own queries", () => {
  test.each(MISSED)('see the definition in %s', async (_, lines, line, parts) => {
    const [code, criterion] = [['unrelated <- 5', ...lines, 'x'].join('\n'), `${lines.length + 2}@x`];
    expect((await answers(code, criterion, true)).lines).not.toContain(line + 1);
    const corrected = await answers(code, criterion);
    expect(corrected.lines).toContain(line + 1);
    for (const part of parts) expect(corrected.slice).toContain(part);
    expect(corrected.slice).not.toContain('unrelated');
  });

  test.each([
    ['Map', 'f <- function(a) a + k', 'Map(f, 1:2)', 'Map'],
    ['Reduce', 'f <- function(a, b) a + k', 'Reduce(f, 1:2)', 'Reduce'],
    ['a member', 'l <- list(f = function(a) a + k)', 'l$f(1)', '1'],
    ['a method', 'format.k <- function(x) x + k', 'format(structure(1, class = "k"))', 'format'],
  ])('see the call through %s', async (_, definition, call, word) => {
    const code = ['k <- 77', definition, `r <- ${call}`].join('\n');
    const { slice } = await answers(code, '3@r');
    expect(slice).toContain('77');
    expect(slice).toContain(definition.split(' ')[0] + ' <- ');
    if (word !== '1') expect((await answers(code, `3@${word}`)).lines).toContain(2);
  });

  test('get no vertices for code that is really dead', async () => {
    const analyzer = await analyzerOf('p <- "a.csv"\nif (FALSE) d <- read.csv(p)');
    expect((await analyzer.query([{ type: 'dependencies' }])).dependencies.read).toEqual([]);
  });

  test('end where flowR does not follow a source() that we do', () => {
    const cwd = layOut({ 'a.R': 'source(file.path(".", "b.R"))\ny', 'b.R': 'x <- 1\ny <- x + 1' });
    expect(shapeflow(['query', '@static-slice (2@y)', 'a.R'], { cwd }).stdout).toContain('source(');
  });

  test('read the code as we do', async () => {
    const code = 'k <- 77\nf <- function(d) # a comment before the body\n  d$return + k\nbad <- (]\nx <- f(list())';
    expect((await answers(code, '5@x')).slice).toContain('77');
  });

  test('see the same edges in the command, and no chunk that is not run', () => {
    const chunks = ['```{r}', 'x <- 11', 'try({ g(); x <- 22 })', '```', '```{r, eval=FALSE}', 'x <- 33', '```'];
    const cwd = layOut({ 'a.Rmd': [...chunks, '```{r}', 'x', '```'].join('\n') });
    const { stdout } = shapeflow(['query', '@static-slice (9@x)', 'a.Rmd'], { cwd });
    expect(stdout).toMatch(/x <- 11[^]*x <- 22/);
    expect(stdout).not.toContain('x <- 33');
  });
});

describe('each vertex of the dataflow graph', () => {
  const code = [
    'library(dplyr)',
    'f <- function(d, n = 2) if (n > 1) head(d, n) else d[, "speed", drop = FALSE]',
    'a <- cars %>% f() |> filter(speed > 1)',
    'for (i in 1:2) a$k <- (function(z) z)(i)',
    'sapply(1:2, function(v) { v })',
  ].join('\n');

  test('has the shape that binding-shape gives for its id', async () => {
    const analyzer = await analyzerOf(code);
    const vertices = [...(await analyzer.dataflow()).graph.vertices(true)];
    const filter = vertices.map(([id]) => `$${id}`);
    const answer = (await analyzer.query([{ type: 'binding-shape', filter }] as never))['binding-shape'];
    expect(answer.errors).toBeUndefined();
    expect(vertices.map(([, { shape }]) => shape)).toEqual(answer.bindings.map(({ shape }) => shape));
    const { idMap } = await analyzer.normalize();
    const [, pipe] = vertices.find(([id]) => idMap.get(id)?.lexeme === '|>');
    expect(pipe.shape).toMatchObject({ kind: 'dataset', columns: ['speed', 'dist'] });
  });

  test('has it in a sourced file too', () => {
    const cwd = layOut({ 'a.R': 'source("b.R")\nd', 'b.R': 'd <- cars' });
    const { stdout } = shapeflow(['query', '@dataflow', 'a.R', '--format', 'json'], { cwd });
    const vertices = JSON.parse(stdout).dataflow.graph.vertexInformation;
    const sourced = vertices.filter(([id, { tag }]) => typeof id === 'string' && tag !== 'fdef');
    expect(sourced.length).toBeGreaterThan(2);
    expect(new Set(sourced.map(([, { shape }]) => shape.kind))).toEqual(new Set(['dataset']));
  });
});
