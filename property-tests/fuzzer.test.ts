/** The fuzzer's own machinery. */
import { afterAll, describe, expect, it } from 'vitest';
import { webRRunner } from '../test/support/runners.js';
import { FAULTS, RESULT_FAULTS } from './faults.js';
import { planted, replaced } from './planting.js';
import { againstR, Tally } from './properties.js';

const runner = webRRunner();
afterAll(() => runner.close());
const program = (...statements: string[]) => ({ statements, sourced: 0, files: {} });

describe('planting', () => {
  it('finds the target of every fault, also of those that need packages', () => {
    for (const fault of [...Object.values(FAULTS), ...Object.values(RESULT_FAULTS)].flatMap(
      Object.values<Parameters<typeof replaced>[0]>,
    )) {
      expect(replaced(fault).contents).toContain(fault.put);
    }
  });

  it('refuses a target that is gone, or not the only one', () => {
    expect(() => replaced({ folder: 'lattice', find: 'no such code', put: '' })).toThrow(/stands 0 times/);
    expect(() => replaced({ folder: 'lattice', find: 'export const', put: '' })).toThrow(/stands \d\d+ times/);
  });

  it('does not take a crash of the analysis for a report', async () => {
    const crashing = await planted({
      folder: 'src/models',
      find: 'positions(upTo(count).toReversed())',
      put: 'null.x',
    });
    await expect(crashing.againstR(program('x <- rev(1:3)'), runner, new Tally())).rejects.toThrow(/internal error/);
  });
});

describe('a broken assumption', () => {
  // The unknown value is NULL, against A18, so the column goes. The analysis also takes `rev` to keep the order.
  const START = ['d <- data.frame(a = 1, b = 2)', 'none <- unserialize(serialize(NULL, NULL))'];
  const BREACH = 'd$b <- (stored <- none)';
  const faulty = planted({ folder: 'src/models', find: 'upTo(count).toReversed()', put: 'upTo(count)' });
  const reportedOn = async (...statements: string[]) => {
    const messages = await (await faulty).againstR(program(...START, ...statements), runner, new Tally());
    return messages.map((message) => /wrong claim on (\S+)/.exec(message)?.[1]);
  };

  it('explains what follows from it through variables, conditions and calls', async () => {
    const followers = [
      'n <- names(d)',
      'y <- 1',
      'if (ncol(d) == 1) y <- "s"',
      'z <- y',
      'f <- function(p) w <- p',
      'f(d)',
    ];
    const tally = new Tally();
    expect(await againstR(program(...START, BREACH, ...followers), runner, tally)).toEqual([]);
    expect(tally.excused).toBe(5);
  });

  it('is not seen without its witness', async () => {
    expect(await reportedOn('d$b <- none', 'n <- names(d)')).toEqual(['d', 'n']);
  });

  it('explains nothing that came before it', async () => {
    expect(await reportedOn(`for (i in 1:2) { x <- rev(names(d)); if (i == 2) ${BREACH} }`)).toEqual(['x']);
  });

  it('explains nothing that does not depend on it', async () => {
    expect(await reportedOn(BREACH, 'x <- rev(1:3)')).toEqual(['x']);
    expect(await reportedOn(`if (runif(1) < 2) { ${BREACH}; x <- rev(1:3) }`)).toEqual(['x']);
  });

  it('explains nothing once the variable has a new value', async () => {
    expect(await reportedOn(BREACH, 'd <- 1:3', 'x <- rev(d)')).toEqual(['x']);
  });
});
