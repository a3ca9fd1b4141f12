import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HARD_INPUTS } from './parsers/hard-inputs.js';
import { inputOf } from './parsers/mutations.js';
import type { Input } from './parsers/readings.js';
import { CAPS, Sandbox } from './parsers/sandbox.js';
import { type ParserName, PARSERS } from './parsers/table.js';
import { replaced } from './planting.js';

const AMPLIFIED_BYTES = 2048;
/** These need no analysis, so that they can be tried often. `schema` reads all formats of data. */
const INPUTS: Partial<Record<ParserName, number>> = { schema: 80, query: 20, baseline: 10, "batch's lines": 10 };

/** All are in the one build. `ON` holds where the environment names the fault. */
const FAULTS = [
  {
    name: 'crash',
    find: "throw new DataProblem('has names of unknown encoding')",
    put: "throw new (ON ? Error : DataProblem)('has names of unknown encoding')",
    report: /^Error: has names/,
  },
  {
    name: 'hang',
    find: 'if (!value) return false;',
    put: 'if (!value && ON) continue; if (!value) return false;',
    report: /^hang/,
    caps: { ...CAPS, seconds: 0.3 },
  },
  {
    name: 'memory',
    find: 'maxOutputLength: MAX_AT_ONCE_BYTES',
    put: 'maxOutputLength: ON ? undefined : MAX_AT_ONCE_BYTES',
    report: /^memory/,
    caps: { ...CAPS, megabytes: 200 },
    size: 2 ** 20,
  },
];

let sandbox: Sandbox;

beforeAll(async () => {
  const sources = FAULTS.map(({ name, find, put }) =>
    replaced({ folder: 'src/project/formats', find, put: put.replace('ON', `process.env.FAULT === '${name}'`) }),
  );
  const load = ({ path }: { path: string }) => {
    const contents = sources.find(({ file }) => file === path)?.contents;
    return contents === undefined ? undefined : { contents, loader: 'ts' as const };
  };
  sandbox = await Sandbox.create([{ name: 'faults', setup: (build) => build.onLoad({ filter: /formats/ }, load) }]);
});
afterAll(() => sandbox.close());

it.each(Object.keys(PARSERS) as ParserName[])('%s: a valid input is read, and no other breaks it', async (parser) => {
  const { failure, messages } = await sandbox.read(PARSERS[parser][0] as Input);
  expect([failure, messages]).toEqual([undefined, []]);
  for (let seed = 1; seed <= (INPUTS[parser] ?? 1); seed++) {
    expect((await sandbox.read(inputOf(parser, seed, AMPLIFIED_BYTES))).failure, `seed ${seed}`).toBeUndefined();
  }
});

it.each(HARD_INPUTS)('$name', async ({ input, told }) => {
  const { failure, messages } = await sandbox.read(input());
  expect(failure).toBeUndefined();
  expect(messages.join('\n')).toMatch(told ?? /^$/);
});

describe('a planted fault', () => {
  it.each(FAULTS)('is found: $name', async ({ name, report, caps, size = AMPLIFIED_BYTES }) => {
    const stata = (input: Input): Input => ({ ...input, reading: 'schema' });
    sandbox.restart({ FAULT: name });
    // Loading the code does not count against the fault's tighter cap.
    expect((await sandbox.read(stata(PARSERS.Stata[0] as Input))).failure).toBeUndefined();
    let failure: string | undefined;
    for (let seed = 1; seed <= 200 && failure === undefined; seed++) {
      ({ failure } = await sandbox.read(stata(inputOf('Stata', seed, size)), caps));
    }
    expect(failure).toMatch(report);
  });
});
