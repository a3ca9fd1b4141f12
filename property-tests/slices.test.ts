import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { analyseFiles, dataFiles, type Judge, startJudge } from '../test/lineage/slice-in-r.js';
import { BASE } from './grammars/base.js';
import { CONTROL } from './grammars/control.js';
import { programOf, programsOf } from './programs.js';

const SEED = Number(process.env.SLICE_SEED ?? 2026);
const PROGRAMS = Number(process.env.SLICE_RUNS ?? 30);

let judge: Judge;
beforeAll(async () => void (judge = await startJudge()), 120_000);
afterAll(() => judge.close());

const linesOf = (code: string): number => code.split('\n').filter((line) => /^\s*[^#\s]/.test(line)).length;

it.each([
  ['base', BASE],
  ['control', CONTROL],
])('a slice computes the same value: %s', { timeout: 900_000 }, async (_name, grammar) => {
  const tally = { compared: 0, shorter: 0 };
  const failures: string[] = [];
  for (const [at, one] of fc.sample(programsOf(grammar), { seed: SEED, numRuns: PROGRAMS }).entries()) {
    const program = programOf(one);
    const names = [
      ...new Set(
        Object.values(program)
          .join('\n')
          .match(/\b[a-z][12](?= <- )/g),
      ),
    ];
    const name = names.at(-1 - (at % Math.max(names.length, 1)));
    if (name === undefined) continue;
    const main = `${program['main.R']}\nresult <- ${name}`;
    const files = { ...program, 'main.R': main };
    const probe = 'if (is.environment(result)) mget(sort(ls(result)), result) else result';
    const expected = await judge.outcome(files, [main], probe);
    if (expected.startsWith('failed:')) continue;
    const { code, notices } = (await analyseFiles(files, ['main.R'])).slice(`main.R:${main.split('\n').length}@result`);
    const sources = notices.some(({ message }) => message.includes('runs in full'));
    const actual = await judge.outcome(sources ? files : dataFiles(files), [code], probe);
    if (actual !== expected)
      failures.push(`${JSON.stringify(files, null, 1)}\n${code}\n${actual}\ninstead of ${expected}`);
    tally.compared++;
    if (linesOf(code) < linesOf(Object.values(files).join('\n'))) tally.shorter++;
  }
  expect(failures).toEqual([]);
  // Neither the programs nor the slices are vacuous.
  expect(tally.compared).toBeGreaterThan(PROGRAMS / 3);
  expect(tally.shorter).toBeGreaterThan(tally.compared / 2);
});
