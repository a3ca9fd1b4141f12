/** Short seeded runs of lineage, slices and `diff` in webR. test/packages has longer ones, with packages and planted faults. */
import { afterAll, expect, it } from 'vitest';
import { webRRunner } from '../test/support/runners.js';
import { PROPERTIES } from './fuzzed.js';
import { programOf, programsOf } from './programs.js';
import { Tally } from './properties.js';
import { sampled } from './search.js';
import { SEED, SLOW } from './suite.js';

const runner = webRRunner();
afterAll(() => runner.close());

it.each([
  ['lineage', 4],
  ['slices', 8],
  ['changes', 6],
] as const)('R never contradicts %s', SLOW, async (name, count) => {
  const { dialects, check, evidence } = PROPERTIES[name];
  const tally = new Tally();
  for (const { grammar } of [dialects.base, dialects.control, dialects.travels]) {
    const checked = sampled(programsOf(grammar), SEED, count).map(async (one) =>
      expect(await check(one, runner, tally), programOf(one)['main.R']).toEqual([]),
    );
    await Promise.all(checked);
  }
  expect(Math.min(...evidence(tally))).toBeGreaterThan(5);
});
