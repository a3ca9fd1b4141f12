import { expect, test } from 'vitest';
import { recordedFormals, summaryOf } from '../../src/models/facts.js';
import { BUILT_IN_MODELS } from '../../src/models/index.js';
import { words } from '../../src/models/shared/text.js';

test('a package gives traits only to functions that R says it exports, or has as methods', () => {
  const described = BUILT_IN_MODELS.filter(({ name }) => summaryOf(name));
  const given = described.flatMap(({ name, traits = {} }) =>
    Object.values(traits)
      .flatMap(words)
      .map((fn) => [name, fn] as const),
  );
  expect(given.length).toBeGreaterThan(200);
  expect(given.filter(([name, fn]) => recordedFormals(name, fn) === undefined)).toEqual([]);
});
