/** The tests that every dialect gets: a short seeded run, and its planted faults. */
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Runner } from '../test/support/runners.js';
import { type Dialect, type DialectName, DIALECTS, runnerOf } from './dialects.js';
import { type Fault, FAULTS } from './faults.js';
import { planted } from './planting.js';
import { type Generated, programOf, programsOf } from './programs.js';
import { againstR, Tally } from './properties.js';
import { failuresAmong, sampled } from './search.js';
import { withStoredTraces } from './traces.js';

export const SEED = 2026;
export const SLOW = { timeout: 900_000 };
/** A fault is looked for in this many batches, of which only the programs that can reach it are run. */
const BATCHES_FOR_FAULTS = 60;

const USUAL_MINIMUMS = { known: 0.85, stepsAndErrors: 1 };

export function testDialect(name: DialectName, batches: number, faults = FAULTS[name] ?? {}): void {
  const programs = programsOf(DIALECTS[name].grammar);
  const { limits, minimums = USUAL_MINIMUMS }: Dialect = DIALECTS[name];
  const drawn: Generated[][] = [];
  let runner: Runner | undefined;

  /** The first program on which the fault is reported as what it is. An exception is no report, and fails the test. */
  async function exposing(fault: Fault): Promise<Generated> {
    const faulty = await planted(fault);
    const reported = new Set<string>();
    for (let batch = 0; batch < BATCHES_FOR_FAULTS; batch++) {
      for (const one of (drawn[batch] ??= sampled(programs, SEED + batch))) {
        if (!fault.reachedBy.test(Object.values(programOf(one)).join('\n'))) continue;
        const messages = await faulty.againstR(one, runner as Runner, new Tally());
        if (messages.some((message) => fault.report.test(message))) return one;
        for (const message of messages) reported.add(message);
      }
    }
    throw new Error(`no report matches ${String(fault.report)}; there were:\n${[...reported].slice(0, 10).join('\n')}`);
  }

  describe(name, () => {
    // R runs each program once, however many faults it is checked for.
    beforeAll(async () => void (runner = withStoredTraces(await runnerOf(DIALECTS[name]))), SLOW.timeout);
    afterAll(() => runner?.close());

    it('R never contradicts a shape, a proved step or a reported error', SLOW, async () => {
      const tally = new Tally();
      const check = (one: Generated, counts: Tally) => againstR(one, runner as Runner, counts, limits);
      for (let batch = 0; batch < batches; batch++) {
        expect(await failuresAmong(programs, SEED + batch, check, tally)).toEqual([]);
      }
      // The generator is not vacuous.
      expect(tally.finished / tally.programs).toBeGreaterThan(0.7);
      expect(tally.knownClaims / tally.claims).toBeGreaterThan(minimums.known);
      expect(Math.min(tally.provedSteps, tally.errors)).toBeGreaterThanOrEqual(minimums.stepsAndErrors);
    });

    for (const [title, fault] of Object.entries(faults)) {
      it(`reports a planted fault: ${title}`, SLOW, async () => {
        expect(await againstR(await exposing(fault), runner as Runner, new Tally())).toEqual([]);
      });
    }
  });
}
