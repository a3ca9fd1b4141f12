import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { layOut } from '../project/folder.js';
import { CLI, shapeflow } from './command.js';

test('prints shapes as text, without colour off a terminal', () => {
  const { stdout, stderr, status } = shapeflow(['shapes', '-e', 'bag <- list()\nbag$n <- 5']);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  expect(stdout).toBe(
    '<code>\n  1:1  bag           named-list()\n  2:1  bag (update)  named-list(n = 5)\n\n2 of 2 definitions resolved (100%).\n',
  );
});

test('reads standard input and writes JSON to a file', () => {
  const cwd = layOut({});
  const { stdout } = shapeflow(['shapes', '-', '--format', 'json', '-o', 'out.json'], { cwd, input: 'x <- "a"' });
  expect(stdout).toBe('');
  expect(JSON.parse(readFileSync(`${cwd}/out.json`, 'utf8'))).toMatchObject({
    schemaVersion: 1,
    bindings: [
      {
        name: 'x',
        role: 'assignment',
        file: '<stdin>',
        line: 1,
        column: 1,
        shape: { kind: 'scalar-string', value: 'a' },
      },
    ],
    problems: [],
  });
});

test('follows the example from its data to its last script', () => {
  const { stdout, status } = shapeflow(['shapes', 'examples/minimum-wage', '--format', 'json']);
  const { bindings, problems } = JSON.parse(stdout);
  expect({ status, problems }).toEqual({ status: 0, problems: [] });
  expect(bindings.at(-1)).toMatchObject({ name: 'trends', shape: { columns: ['year', 'treated', 'employment'] } });
  expect(bindings.findLast(({ name }: { name: string }) => name === 'panel').shape).toMatchObject({
    columns: ['county', 'state', 'year', 'teen_pop', 'employment', 'log_wage', 'treated'],
    complete: true,
  });
});

test.each([
  [['shapes', 'gone.R'], 2, 'cannot read gone.R: no such file or folder'],
  [['shapes'], 2, 'nothing to analyse'],
  [['shapes', 'empty'], 2, 'found no R scripts'],
  [['shapes', 'good.R', '--format', 'xml'], 2, 'text, json'],
  [['shapes', 'good.R', '--workdir', 'good.R'], 2, 'is not a folder'],
  [['shapes', 'good.R', '-o', 'gone/out.txt'], 2, 'cannot write gone/out.txt'],
  [['shapes', 'good.R', '--config', 'gone.json'], 2, 'cannot read gone.json'],
  [['shapse'], 2, 'Did you mean shapes?'],
  [['shapes', 'bad.R'], 3, 'bad.R:2:'],
  [['shapes', '.'], 3, 'bad.R:2:'],
])('%j ends with status %i and says why', (args, expected, message) => {
  const cwd = layOut({ 'good.R': 'x <- 1', 'bad.R': 'x <- 1\ny <- (2', 'empty/': '' });
  const { stdout, stderr, status } = shapeflow(args, { cwd });
  expect(status).toBe(expected);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stdout.includes('scalar-number')).toBe(expected === 3);
});

test("users' text cannot drive the terminal", () => {
  const cwd = layOut({ 'a\x1b[2J.R': '`x\x1b[31m` <- "\x9b1m"; y <- `f\x07`(); source("\\033[0m.R")' });
  const { stdout, stderr } = shapeflow(['shapes', '.'], { cwd });
  expect(stdout).toContain('x\\u001b[31m');
  expect(stderr).toContain('\\u001b[0m.R');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('a closed pipe is no error', () => {
  const cwd = layOut({ 'a.R': 'x <- c(1, 2, 3)\n'.repeat(2000) });
  const line = '("$0" "$1" shapes a.R --format json; echo "status $?" >&2) | head -n 1';
  const { stdout, stderr } = spawnSync('sh', ['-c', line, process.execPath, CLI], { cwd, encoding: 'utf8' });
  expect({ stdout, stderr }).toEqual({ stdout: '{\n', stderr: 'status 0\n' });
});

describe('under a small heap', () => {
  const each = (count: number, item: (i: number) => string, separator = '\n'): string =>
    Array.from({ length: count }, (_, i) => item(i)).join(separator);
  const shapes = (megabytes: number, code: string) => {
    const cwd = layOut({ 'large.R': code, 'small.R': 'small <- 1' });
    const args = [`--max-old-space-size=${megabytes}`, CLI, 'shapes', '.'];
    return spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 26 });
  };

  test.each([
    ['a long vector', `large <- c(${each(50_000, (i) => String(i % 1000), ', ')})`],
    ['a long function', `large <- function() {\n${each(3000, (i) => `x <- g(a = ${i}, b = y$z[1])`)}\n}`],
  ])('%s fits', (_, code) => {
    expect(shapes(64, code)).toMatchObject({ status: 0, stdout: expect.stringContaining('large') });
  });

  test.each([
    ['to parse', `large <- c(${each(200_000, String, ', ')})`],
    ['to analyse', each(9000, (i) => `x${i} <- data.frame(${each(2, (k) => `a${i}.${k} = "${i}.${k}"`, ', ')}, cars)`)],
  ])('a script that is too large %s is refused alone', (_, code) => {
    const { stdout, stderr, status } = shapes(64, code);
    expect(stderr).toContain('large.R: error: not analysed: the project is too large for a heap of 64 MB');
    expect(stdout).toContain('small');
    expect(status).toBe(3);
  });
});

test('a project that is too large for the heap gives a partial result', () => {
  const names = Array.from({ length: 60 }, (_, i) => `${i}.R`);
  const cwd = layOut(Object.fromEntries(names.map((name) => [name, `x <- quote(${'f(a, b) + '.repeat(600)}1)`])));
  const args = ['--max-old-space-size=80', CLI, 'shapes', '.'];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(stderr).toContain('59.R: error: not analysed: the project is too large');
  expect(stdout).toMatch(/^0\.R/);
  expect(status).toBe(3);
});
