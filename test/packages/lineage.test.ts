import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Dialect, LINEAGE_DIALECTS, runnerOf } from '../../property-tests/dialects.js';
import { LINEAGE_FAULTS } from '../../property-tests/faults.js';
import * as checks from '../../property-tests/lineage.js';
import { planted } from '../../property-tests/planting.js';
import { type Generated, programOf, programsOf } from '../../property-tests/programs.js';
import { Tally } from '../../property-tests/properties.js';
import { failuresAmong, sampled } from '../../property-tests/search.js';
import { SEED, SLOW } from '../../property-tests/suite.js';
import { withStoredTraces } from '../../property-tests/traces.js';
import type { Runner } from '../support/runners.js';

const PROGRAMS_FOR_FAULTS = 1000;

describe.each(Object.entries<Dialect>(LINEAGE_DIALECTS))('%s', (name, dialect) => {
  const programs = programsOf(dialect.grammar);
  let runner: Runner;
  beforeAll(async () => void (runner = withStoredTraces(await runnerOf(dialect))), SLOW.timeout);
  afterAll(() => runner.close());

  it('a column outside a complete lineage moves nothing', SLOW, async () => {
    const tally = new Tally();
    const check = (one: Generated, counts: Tally) => checks.againstShuffles(one, runner, counts, dialect.limits);
    expect(await failuresAmong(programs, SEED, check, tally)).toEqual([]);
    expect(Math.min(tally.shuffles.outside, tally.shuffles.moving)).toBeGreaterThan(10);
  });

  for (const [title, fault] of Object.entries(name === 'travels' ? LINEAGE_FAULTS : {})) {
    it(`reports a planted fault: ${title}`, SLOW, async () => {
      const faulty = await planted<typeof checks>(fault, 'lineage.ts');
      for (const one of sampled(programs, SEED, PROGRAMS_FOR_FAULTS)) {
        if (!fault.reachedBy.test(programOf(one)['main.R'])) continue;
        const messages = await faulty.againstShuffles(one, runner, new Tally());
        if (messages.some((message) => fault.report.test(message))) {
          expect(await checks.againstShuffles(one, runner, new Tally())).toEqual([]);
          return;
        }
      }
      throw new Error('no program shows it');
    });
  }
});
