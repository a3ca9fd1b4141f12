import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runAnalysis } from '../src/program/index.js';
import { diagnose } from '../src/checks/index.js';
import { inventoryLoops } from '../src/loops/index.js';
import { BUILT_IN_MODELS } from '../src/models/index.js';
import { ModelTable } from '../src/models/table.js';
import { recognize } from '../src/recognizer/index.js';
import { BASE } from './grammars/base.js';
import { programsOf } from './programs.js';
import { Tally, underRewriting } from './properties.js';
import { failuresAmong } from './search.js';
import { SEED, SLOW, testDialect } from './suite.js';

const generated = programsOf(BASE);

// test/packages has a longer run, with the planted faults.
testDialect('base', 2, {});

it('renaming, reformatting and moving code change no shape', SLOW, async () => {
  expect(await failuresAmong(generated, SEED, underRewriting, new Tally())).toEqual([]);
});

it('the analysis ends on any text, without throwing', SLOW, async () => {
  const TOKEN = /"[^"]*"|[\w.]+|<<?-|\S/g;
  // Most random text stops at the parser, so names of the table also replace tokens of working programs.
  const names = new ModelTable(BUILT_IN_MODELS).rows().map(({ name }) => `\`${name}\``);
  const mutated = fc
    .tuple(generated, fc.array(fc.tuple(fc.nat(), fc.constantFrom(...names)), { maxLength: 12 }))
    .map(([one, changes]) => {
      const text = one.statements.join('\n');
      const count = text.match(TOKEN)?.length ?? 1;
      let position = -1;
      return text.replace(TOKEN, (token) => {
        position++;
        return (
          (/^[a-z]/.test(token) &&
            !/^(?:if|else|for|in|function|while|repeat)$/.test(token) &&
            changes.find(([at]) => at % count === position)?.[1]) ||
          token
        );
      });
    });
  const soup = fc
    .array(
      fc.constantFrom(
        ...'x f 1 "a" ( ) { } [ ] [[ ]] , $ @ <- = ~ %>% |> . _ ... function \\ if else for in break \n ; # `'.split(
          ' ',
        ),
      ),
    )
    .map((tokens) => tokens.join(' '));
  await fc.assert(
    fc.asyncProperty(fc.oneof(mutated, mutated, soup, fc.string({ unit: 'binary' })), async (code) => {
      const run = await runAnalysis({ code });
      expect(run.problems.filter(({ message }) => message.includes('internal error'))).toEqual([]);
      for (const read of [recognize, diagnose, inventoryLoops]) read(run);
    }),
    { seed: SEED, numRuns: Number(process.env.TEXT_RUNS ?? 300) },
  );
});
