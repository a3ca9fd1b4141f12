/** Lineage, slices and `diff`, on a batch of each dialect and with their planted faults. */
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Dialect, runnerOf } from '../../property-tests/dialects.js';
import { RESULT_FAULTS } from '../../property-tests/faults.js';
import * as fuzzed from '../../property-tests/fuzzed.js';
import { planted } from '../../property-tests/planting.js';
import { type Generated, programOf, programsOf } from '../../property-tests/programs.js';
import { Tally } from '../../property-tests/properties.js';
import { failuresAmong, sampled } from '../../property-tests/search.js';
import { SEED, SLOW } from '../../property-tests/suite.js';
import { withStoredTraces } from '../../property-tests/traces.js';
import type { Runner } from '../support/runners.js';

const PROGRAMS = 40;
const PROGRAMS_FOR_FAULTS = 1000;

const RUNS = [
  { property: 'lineage', seed: SEED, names: Object.keys(fuzzed.PROPERTIES.lineage.dialects) },
  { property: 'slices', seed: 1000, names: ['base', 'travels', 'tidyverse', 'data.table', 'projects'] },
  { property: 'changes', seed: 1000, names: ['base', 'travels', 'tidyverse', 'data.table'] },
] as const;

describe.each(RUNS)('$property', ({ property, seed, names }) => {
  const { dialects, check, evidence } = fuzzed.PROPERTIES[property];
  const chosen = Object.entries<Dialect>(dialects).filter(([name]) => names.some((one) => one === name));

  describe.each(chosen)('%s', (name, dialect) => {
    const programs = programsOf(dialect.grammar);
    let runner: Runner;
    beforeAll(async () => void (runner = withStoredTraces(await runnerOf(dialect))), SLOW.timeout);
    afterAll(() => runner.close());

    it('R never contradicts it', SLOW, async () => {
      const tally = new Tally();
      const checked = (one: Generated, counts: Tally) => check(one, runner, counts, dialect.limits);
      expect(await failuresAmong(programs, seed, checked, tally, { count: PROGRAMS })).toEqual([]);
      expect(Math.min(...evidence(tally))).toBeGreaterThan(10);
    });

    for (const [title, fault] of Object.entries(name === 'travels' ? RESULT_FAULTS[property] : {})) {
      it(`reports a planted fault: ${title}`, SLOW, async () => {
        const faulty = (await planted<typeof fuzzed>(fault, 'fuzzed.ts')).PROPERTIES[property];
        for (const one of sampled(programs, seed, PROGRAMS_FOR_FAULTS)) {
          if (!fault.reachedBy.test(programOf(one)['main.R'])) continue;
          const messages = await faulty.check(one, runner, new Tally());
          if (messages.some((message) => fault.report.test(message))) {
            expect(await check(one, runner, new Tally())).toEqual([]);
            return;
          }
        }
        throw new Error('no program shows it');
      });
    }
  });
});
