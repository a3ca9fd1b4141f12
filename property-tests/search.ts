/** Looks for programs that fail a check, and makes them small. */
import fc from 'fast-check';
import { type Generated, programOf } from './programs.js';
import { Tally } from './properties.js';

export type Check = (one: Generated, tally: Tally) => Promise<string[]>;

/** Programs are checked this many at a time, so that R gets them in one call. */
const BATCH = 100;
export const SHRINKING_SECONDS = 20;

const describeFailure = (one: Generated, messages: readonly string[]): string =>
  [...Object.entries(programOf(one)).map(([name, text]) => `--- ${name}\n${text.trimEnd()}`), ...messages].join('\n');

/** The first programs that a seed gives. */
export const sampled = (programs: fc.Arbitrary<Generated>, seed: number, count = BATCH): Generated[] =>
  fc.sample(programs, { seed, numRuns: count, unbiased: true });

/** Checks the batch of programs that a seed gives, and describes each one that fails or throws, shrunk. */
export async function failuresAmong(
  programs: fc.Arbitrary<Generated>,
  seed: number,
  check: Check,
  tally: Tally,
  { shrinking = SHRINKING_SECONDS, count = BATCH } = {},
): Promise<string[]> {
  const messagesOf = (one: Generated, counts = new Tally()): Promise<string[]> =>
    check(one, counts).catch((error: unknown) => (counts.programs++, [String(error)]));
  const property = fc.asyncProperty(programs, async (one) => (await messagesOf(one)).length === 0);
  const batch = sampled(programs, seed, count);
  const results = await Promise.all(batch.map(async (one) => ({ one, messages: await messagesOf(one, tally) })));
  const reports: string[] = [];
  for (const [at, { one, messages }] of results.entries()) {
    if (messages.length === 0) continue;
    const replay = { seed, path: String(at), numRuns: 1, unbiased: true, interruptAfterTimeLimit: 1000 * shrinking };
    const [smallest] = shrinking > 0 ? ((await fc.check(property, replay)).counterexample ?? []) : [];
    const report = smallest ? describeFailure(smallest, await messagesOf(smallest)) : describeFailure(one, messages);
    reports.push(`=== seed ${seed}\n${report}`);
  }
  return reports;
}
