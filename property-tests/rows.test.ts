/** The calls that are derived from the model table, in webR. test/packages has those of packages. */
import { afterAll, expect, it } from 'vitest';
import { atLeast, mapOptions } from '../lattice/index.js';
import type { Model, PackageModel } from '../src/models/model.js';
import { webRRunner } from '../test/support/runners.js';
import { programsOf } from './programs.js';
import { ROWS, rowGrammar } from './rows/grammar.js';
import { tryRows } from './rows/trial.js';
import { sampled } from './search.js';
import { SEED, SLOW } from './suite.js';

const runner = webRRunner();
afterAll(() => runner.close());

it("R never contradicts the calls of its own packages' rows", SLOW, async () => {
  const { messages, tally } = await tryRows(ROWS, runner, 24);
  expect(messages).toEqual([]);
  expect(tally.callsThatRan / tally.calls).toBeGreaterThan(0.45);
  expect(tally.rowsThatRan.size).toBeGreaterThan(100);
  expect(tally.errors).toBeGreaterThan(0);
});

/** R's `dontCheck` gives back its argument, and has no row. */
const withRow = (row: Omit<Model, 'signature'>): PackageModel[] => [
  { name: 'base', rows: { dontCheck: { signature: 'x', ...row } } },
];

async function reportsOn(row: Omit<Model, 'signature'>): Promise<string[]> {
  const models = withRow(row);
  const grammar = rowGrammar({ wanted: ({ name }) => name === 'dontCheck', models });
  return (await tryRows(grammar, runner, 20, models)).messages;
}

it('a new row is fuzzed with no other edit', SLOW, async () => {
  expect(await reportsOn({ result: (call) => call.shape('x') })).toEqual([]);

  const overlookingEmptyVectors = await reportsOn({
    result: (call) =>
      mapOptions(call.shape('x'), (x) => (x.kind === 'vector' ? { ...x, length: atLeast(1), values: undefined } : x)),
  });
  expect(overlookingEmptyVectors).not.toEqual([]);
  for (const report of overlookingEmptyVectors) expect(report).toMatch(/dontCheck\(\w+\(0\)\): wrong claim.*length/);

  const refusing = await reportsOn({ result: (call) => call.fail('incompatible-types', 'it cannot be') });
  expect(refusing).toContainEqual(expect.stringMatching(/false alarm: it cannot be/));
});

it('a row that declares a command, a prompt or the network is never called', () => {
  const calledRows = (effects: Model['effects']): Set<string> => {
    const models = withRow({ result: (call) => call.shape('x'), effects });
    const grammar = rowGrammar({
      wanted: ({ name }) => ['dontCheck', 'rev', 'quit', 'Sys.sleep'].includes(name),
      models,
    });
    return new Set(sampled(programsOf(grammar), SEED, 5).flatMap(({ rows = [] }) => rows));
  };
  expect(calledRows([])).toEqual(new Set(['base::dontCheck', 'base::rev']));
  for (const effect of ['process', 'asks-user', 'network'] as const) {
    expect(calledRows([effect])).toEqual(new Set(['base::rev']));
  }
});
