import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { printShape, toPublic } from '../../lattice/index.js';
import { STARVED } from '../../property-tests/dialects.js';
import { CONTROL } from '../../property-tests/grammars/control.js';
import { programOf, programsOf } from '../../property-tests/programs.js';
import { sampled } from '../../property-tests/search.js';
import { resolveStatement, shapeBefore } from '../../src/program/index.js';
import { analyseInMemory } from '../support/analyse.js';
import { readCases } from '../support/cases.js';
import { shapeHolds } from '../support/expectations.js';
import { webRRunner } from '../support/runners.js';
import { compareBefore } from './before.js';

const runner = webRRunner();
afterAll(() => runner.close());

describe('bindingShape', () => {
  test.each(readCases(path.join(import.meta.dirname, 'before.cases')))(
    '$title',
    async ({ title, program, expectations }) => {
      const { run } = await analyseInMemory(program, { keepStates: true });
      const unmet = expectations.flatMap(({ file, line, text }) => {
        const [, name = '', verb = '', wanted = ''] = /^(\S+) (is|may be|prints) (.+)$/.exec(text) ?? [];
        const shape = toPublic(shapeBefore(run, resolveStatement(run, { file, line }), name));
        return shapeHolds(shape, verb, wanted) ? [] : `${file}:${line}: expected ${text}, got ${printShape(shape)}`;
      });
      const { observed, wrong } = await compareBefore(program, runner, !title.endsWith('(lazy)'));
      expect([...unmet, ...wrong]).toEqual([]);
      expect(observed).toBeGreaterThan(0);
    },
  );

  test('claims nothing in code that the budget left unfollowed', async () => {
    const program = {
      'main.R': 'x <- 1\nfor (i in 1:3) for (j in 1:3) for (k in 1:3) {\ny <- c(i, j, k, x)\nx <- list(x)\n}',
    };
    const { run } = await analyseInMemory(program, {
      keepStates: true,
      limits: { ...STARVED, reserve: 0, minimumReserve: 5 },
    });
    const kindAt = (line: number) => toPublic(shapeBefore(run, resolveStatement(run, { line }), 'x')).kind;
    expect(run.problems.map(({ message }) => message).join()).toContain('no budget left');
    expect([kindAt(2), kindAt(4)]).toEqual(['scalar-number', 'unknown']);
  });

  const casesOf = (name: string) =>
    readCases(path.join(import.meta.dirname, `../shapes/${name}.cases`)).map(({ program }) => program);
  const generated = (seed: number) =>
    sampled(programsOf(CONTROL), seed, Number(process.env.BEFORE_RUNS ?? 6)).map(programOf);

  test.each([
    { kind: 'the cases on control flow', programs: [...casesOf('control'), ...casesOf('interpreter')] },
    { kind: 'generated programs', programs: generated(1) },
    { kind: 'generated programs on a tiny budget', programs: generated(2), limits: STARVED },
  ])(
    'allows all that R has before each statement of $kind',
    async ({ programs, limits }) => {
      const wrong: string[] = [];
      let observed = 0;
      for (const program of programs) {
        const found = await compareBefore(program, runner, false, limits);
        if (found.wrong.length > 0) wrong.push([...found.wrong, ...Object.values(program)].join('\n'));
        observed += found.observed;
      }
      expect(wrong).toEqual([]);
      expect(observed).toBeGreaterThan(100);
    },
    600_000,
  );
});
