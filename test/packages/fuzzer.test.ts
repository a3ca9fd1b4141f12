import { expect, it, onTestFinished } from 'vitest';
import { type DialectName, DIALECTS, runnerOf } from '../../property-tests/dialects.js';
import { rowGrammar } from '../../property-tests/rows/grammar.js';
import { tryRows } from '../../property-tests/rows/trial.js';
import { SLOW, testDialect } from '../../property-tests/suite.js';

for (const name of Object.keys(DIALECTS) as DialectName[]) {
  if (!('programs' in DIALECTS[name].grammar)) testDialect(name, name === 'base' ? 6 : 1);
}

/** Loading every package would take minutes. */
const QUICK_PACKAGES = 'dplyr tidyr tibble purrr stringr forcats lubridate data.table'.split(' ');

it('R never contradicts the calls that are derived from the rows of packages', SLOW, async () => {
  const grammar = rowGrammar({ wanted: (row) => QUICK_PACKAGES.includes(row.package) });
  const runner = await runnerOf({ ...DIALECTS['package-rows'], grammar });
  onTestFinished(() => runner.close());
  const { messages, tally } = await tryRows(grammar, runner, 60);
  expect(messages).toEqual([]);
  expect(tally.callsThatRan / tally.calls).toBeGreaterThan(0.4);
});
