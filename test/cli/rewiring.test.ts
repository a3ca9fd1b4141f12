import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { layOut } from '../project/folder.js';
import { CLI, shapeflow } from './command.js';

const SPY = `process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));`;
const OPEN_ORDER = 'g <- function(p) { f <- 1; p }\nf <- function() g(cars)';

function flowrModulesOf(command: string, code: string): string[] {
  const cwd = layOut({ 'spy.cjs': SPY, 'a.R': code });
  const { stderr } = spawnSync(process.execPath, ['-r', './spy.cjs', CLI, command, 'a.R'], { cwd, encoding: 'utf8' });
  const loaded = JSON.parse(stderr.trim().split('\n').at(-1) ?? '') as string[];
  return loaded.filter((file) => file.includes(path.join('@eagleoutice', 'flowr')));
}

describe('the bundled command', () => {
  test.each(['shapes', 'pipeline', 'check'])('loads no module of flowR for `%s` on an ordinary script', (command) => {
    const code = 'g <- function(p) p\nf <- function() g(cars)\nd <- cars[1:2, ]\nx <- 0x1F + nchar("a")';
    expect(flowrModulesOf(command, code)).toEqual([]);
  });

  test('loads them where it needs the call graph', () => {
    expect(flowrModulesOf('shapes', OPEN_ORDER).length).toBeGreaterThan(100);
  });
});

test("the command answers as the library does, which loads flowR's own modules and the rows of every package", async () => {
  const cwd = layOut({
    'literals.R': String.raw`a <- c(0x1.8p1, 1e-3, 2L, 3i, Inf); b <- r"(raw)"; "c" <- '\u00e9'; d <- list(a, b)$return`,
    'syntax.R':
      'f <- \\(x, ...) # comment\n  x[[1] ]\ncars |> subset(speed > 1) -> e\nfor (i in 1:2) e$k <- f(list(i))',
    'broken.R': 'x <- cars\ny <- c(1,\nz <- "C:\\data"\nw <- x',
    'deep.R': `x <- 1${' + 1'.repeat(2000)}`,
    'order.R': OPEN_ORDER,
    'packages.R':
      'library(dplyr)\np <- starwars |> count(sex) |> select(absent)\nq <- data.table::data.table(a = pi)[, .N, a]',
    'report.Rmd': '```{r}\nm <- lm(dist ~ speed, cars)\n```\n',
  });
  const library = async () => {
    const { analyze } = await import(pathToFileURL(path.join(path.dirname(CLI), 'index.js')).href);
    return analyze({ paths: ['.'] }, { cwd });
  };
  const command = (name: string) => JSON.parse(shapeflow([name, '.', '--format', 'json'], { cwd }).stdout);
  const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

  const analysis = await library();
  const { bindings, problems } = command('shapes');
  expect(bindings.length).toBeGreaterThan(15);
  expect({ bindings, problems }).toEqual(plain({ bindings: analysis.bindings, problems: analysis.problems }));
  expect(command('pipeline')).toMatchObject(plain(analysis.pipeline()));
  expect(command('check').diagnostics).toEqual(plain(analysis.diagnostics()));
});
