import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import specified from './specified.json' with { type: 'json' };
import { type Words, wordsOf } from './words.js';

const GUARANTEES = ['forced', 'lazy', 'alias', 'invisible'];

interface Expectation {
  has: string[];
  lacks: string[];
}

function mismatches(words: Words | undefined, expected: Record<string, Expectation | undefined>): string[] {
  return Object.entries(expected).flatMap(([name, { has = [], lacks = [] } = {}]) => {
    const found = words?.[name];
    if (!found) return [`no answer for ${name}`];
    const missing = has.filter((word) => !found.includes(word)).map((word) => `${name || 'f'} is not ${word}`);
    return [...missing, ...lacks.filter((word) => found.includes(word)).map((word) => `${name || 'f'} is ${word}`)];
  });
}

function parseWords(text: string): Expectation {
  const words = text.split(',').flatMap((word) => word.trim() || []);
  const has = words.filter((word) => !word.startsWith('!'));
  const denied = words.filter((word) => word.startsWith('!')).map((word) => word.slice(1));
  return { has, lacks: [...denied, ...GUARANTEES.filter((word) => !has.includes(word))] };
}

test.each(specified)('specified: $code', async ({ code, function: name, formals, fn }) => {
  expect(mismatches((await wordsOf(code)).get(name), { ...formals, '': fn })).toEqual([]);
});

const lines = readFileSync(new URL('cases.txt', import.meta.url), 'utf8').split('\n');

test.each(lines.filter((line) => line.includes(' ==> ') && !line.startsWith('#')))('%s', async (line) => {
  const [code = '', claims = ''] = line.split(' ==> ');
  const [formals = '', own = ''] = claims.split(/[[\]]/);
  const parts = formals.split(';').filter((part) => part.trim() !== '');
  const entries = parts
    .map((part) => part.split(':'))
    .map(([name = '', words = '']) => [name.trim(), parseWords(words)]);
  const expected = { ...(Object.fromEntries(entries) as Record<string, Expectation>), '': parseWords(own) };
  expect(mismatches((await wordsOf(code.replaceAll('\\n', '\n'))).get('f'), expected)).toEqual([]);
});

test('a receiver in another file decides', async () => {
  const sources = { 'main.R': 'source("lib.R")\nf <- function(a, b) pick(a, b)', 'lib.R': 'pick <- function(x, y) y' };
  const words = (await wordsOf({ paths: ['main.R'], sources })).get('f');
  expect([words?.a, words?.b]).toEqual([['lazy'], ['forced', 'alias']]);
});

test('unrelated scripts keep their own helpers', async () => {
  const sources = {
    'a.R': 'helper <- function(x) x\nf <- function(v) helper(v)',
    'b.R': 'helper <- function(x) NULL\ng <- function(v) helper(v)',
  };
  const words = await wordsOf({ sources });
  expect([words.get('f')?.v, words.get('g')?.v]).toEqual([['forced', 'alias'], ['lazy']]);
});

test('maxDepth bounds the tracing of a value, but not of its evaluation', async () => {
  const code = 'f <- function(v) { a <- v; b <- a; length(b); b }';
  expect((await wordsOf(code, 1)).get('f')?.v).toEqual(['forced']);
  expect((await wordsOf(code, 2)).get('f')?.v).toEqual(['forced', 'alias', 'shape']);
});

describe('large inputs', () => {
  const times = (count: number, line: (i: number) => string): string[] =>
    Array.from({ length: count }, (_, i) => line(i));

  test.each([
    ['chain', 'cat(a)'],
    ['cycle', '{ cat(a); if (a) f0(a, b) }'],
  ])('a %s of 4,000 functions', async (_, last) => {
    const chain = times(4000, (i) => `f${i} <- function(a, b) f${i + 1}(a, b)`);
    const words = (await wordsOf([...chain, `f4000 <- function(a, b) ${last}`].join('\n'))).get('f0');
    expect([words?.a, words?.b]).toEqual([['forced'], ['lazy']]);
    expect(words?.['']).toContain('prints');
  });

  test('10,000 copies and branches', async () => {
    const body = times(10_000, (i) => `if (c) w${i} <- v`).join('\n');
    expect((await wordsOf(`f <- function(c, v, u) {\n${body}\nv }`)).get('f')).toMatchObject({
      v: ['forced', 'alias'],
      u: ['lazy'],
    });
  });

  test('a pipe of 1,000 stages', async () => {
    const words = (await wordsOf(`f <- function(v, u) v${' |> abs()'.repeat(1000)}`)).get('f');
    expect([words?.v?.includes('forced'), words?.u]).toEqual([true, ['lazy']]);
  });

  test('40 nested loops', async () => {
    const body = `${times(40, (i) => `while (c()) { w${i} <- v; `).join('')}v <- 1${' }'.repeat(40)}`;
    expect((await wordsOf(`f <- function(c, v) ${body}`)).get('f')?.v).toEqual([]);
  });
});
