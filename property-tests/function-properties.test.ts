import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { WebR } from 'webr';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { wordsOf } from '../test/functions/words.js';
import { functionProgram } from './function-programs.js';

const PROGRAMS = Number(process.env.FUZZ_RUNS ?? 30);
const SEED = Number(process.env.FUZZ_SEED ?? 4);
const CALLS_PER_FUNCTION = 8;

const webR = new WebR({ interactive: false });

beforeAll(async () => {
  await webR.init();
  const recorder = readFileSync(new URL('record-calls.R', import.meta.url), 'utf8');
  await webR.evalRVoid(`compiler::enableJIT(0); record <- {\n${recorder}}`);
});
afterAll(() => webR.close());

test('real calls never contradict forced, lazy, alias or invisible', { timeout: 1_800_000 }, async () => {
  const tried = { forced: 0, lazy: 0, alias: 0, invisible: 0 };
  const property = fc.asyncProperty(functionProgram, async (code) => {
    const functions = await wordsOf(code);
    const names = [...functions.keys()].filter((name) => /^f\d$/.test(name));
    const call = `record(${JSON.stringify(code)}, c(${names.map((name) => `"${name}"`).join()}), ${CALLS_PER_FUNCTION})`;
    for (const line of (await webR.evalRString(call)).split('\n')) {
      const [name = '', ending, visibility, returned, evaluated = ''] = line.split(';');
      const holds = (word: keyof typeof tried, of: string, observed: boolean): void => {
        if (!functions.get(name)?.[of]?.includes(word)) return;
        tried[word]++;
        expect(observed, `${name}: \`${of}\` is said to be ${word}, but R gave ${line}`).toBe(true);
      };
      for (const formal of ['a', 'b', 'c']) {
        holds('lazy', formal, !evaluated.includes(formal));
        // An error that R itself raises is no path of the function.
        if (ending !== 'failed') holds('forced', formal, evaluated.includes(formal));
        if (ending === 'returned') holds('alias', formal, returned === formal);
      }
      if (ending === 'returned') holds('invisible', '', visibility === 'invisible');
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: PROGRAMS });
  for (const count of Object.values(tried)) expect(count).toBeGreaterThan(PROGRAMS / 2);
});
