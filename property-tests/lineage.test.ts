/** A short seeded run in webR. test/packages has a longer one, with packages and the planted faults. */
import { afterAll, expect, it } from 'vitest';
import { webRRunner } from '../test/support/runners.js';
import { LINEAGE_DIALECTS } from './dialects.js';
import { againstShuffles } from './lineage.js';
import { programOf, programsOf } from './programs.js';
import { Tally } from './properties.js';
import { sampled } from './search.js';
import { SEED, SLOW } from './suite.js';

const runner = webRRunner(SLOW.timeout);
afterAll(() => runner.close());

it.each(['base', 'control', 'travels'] as const)(
  'in %s, a column outside a complete lineage moves nothing',
  SLOW,
  async (name) => {
    const tally = new Tally();
    for (const one of sampled(programsOf(LINEAGE_DIALECTS[name].grammar), SEED, 12)) {
      expect(await againstShuffles(one, runner, tally), programOf(one)['main.R']).toEqual([]);
    }
    expect(Math.min(tally.shuffles.outside, tally.shuffles.moving)).toBeGreaterThan(0);
  },
);
