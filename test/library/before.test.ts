import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { BUDGET, type BudgetLimits, printShape, toPublic } from '../../lattice/index.js';
import { resolveStatement, shapeBefore } from '../../src/program/index.js';
import { analyseInMemory } from '../support/analyse.js';
import { readCases } from '../support/cases.js';
import { shapeHolds } from '../support/expectations.js';
import { webRRunner } from '../support/runners.js';
import { compareBefore } from './before.js';

const TINY = { ...BUDGET, perNode: 1, reserve: 0, refillPerNode: 0, minimumShare: 5 };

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
    const { run } = await analyseInMemory(program, { keepStates: true, limits: TINY });
    const kindAt = (line: number) => toPublic(shapeBefore(run, resolveStatement(run, { line }), 'x')).kind;
    expect(run.problems.map(({ message }) => message).join()).toContain('no budget left');
    expect([kindAt(2), kindAt(4)]).toEqual(['scalar-number', 'unknown']);
  });

  test.each([['control'], ['interpreter'], ['control', TINY]] as [string, BudgetLimits?][])(
    'allows all that R has before each statement of %s.cases (%#)',
    async (name, limits) => {
      const wrong: string[] = [];
      let observed = 0;
      for (const { title, program } of readCases(path.join(import.meta.dirname, `../shapes/${name}.cases`))) {
        const found = await compareBefore(program, runner, false, limits);
        wrong.push(...found.wrong.map((message) => `${title}: ${message}`));
        observed += found.observed;
      }
      expect(wrong).toEqual([]);
      expect(observed).toBeGreaterThan(100);
    },
    600_000,
  );
});
