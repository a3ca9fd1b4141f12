/** A short run of derived calls, for the tests. */
import type { PackageModel } from '../../src/models/model.js';
import type { Runner } from '../../test/support/runners.js';
import { type DerivedGrammar, programsOf } from '../programs.js';
import { againstR, Tally } from '../properties.js';
import { sampled } from '../search.js';

const SEED = 2026;

/** Each message starts with the call that it is about, which needs no shrinking. */
export async function tryRows(
  grammar: DerivedGrammar,
  runner: Runner,
  programs: number,
  models?: readonly PackageModel[],
): Promise<{ messages: string[]; tally: Tally }> {
  const tally = new Tally();
  const reports = sampled(programsOf(grammar), SEED, programs).map(async (one) =>
    (await againstR(one, runner, tally, undefined, models).catch(({ message }: Error) => [message])).map((message) =>
      message.replace(/^main\.R:(\d+)/, (_, line: string) => one.statements[Number(line) - 1]),
    ),
  );
  return { messages: (await Promise.all(reports)).flat(), tally };
}
