import { expect, test } from 'vitest';
import { lineageOf } from '../../src/lineage/index.js';
import { lineageLines } from '../../src/lineage/text.js';
import { analyseProgram } from '../support/analyse.js';

test('in a list of many results, files with the same columns share a line', async () => {
  const files = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.csv`, 'x,y\n1,2\n3,5\n']));
  const code = `d <- rbind(read.csv("a.csv"), read.csv("b.csv"), read.csv("c.csv"))\n${'m <- lm(y ~ x, d)\n'.repeat(6)}`;
  const { results } = lineageOf((await analyseProgram({ 'main.R': code, ...files }, { traces: true }, ['main.R'])).run);
  expect(lineageLines(results, false)).toContain('  uses      a.csv and 2 more files: x, y');
  expect(lineageLines(results.slice(0, 1), true)).toContain('            c.csv: x, y');
});
