import { afterAll, beforeAll, expect, it } from 'vitest';
import { cached } from '../lattice/index.js';
import { type Judge, startJudge } from '../test/lineage/slice-in-r.js';
import type { Program } from '../test/support/cases.js';
import * as Changes from './changes.js';
import { LINEAGE_GRAMMARS } from './grammars/lineage.js';
import { planted } from './planting.js';
import { SLOW } from './suite.js';

const SEED = Number(process.env.DIFF_SEED ?? 2026);
const PROGRAMS = Number(process.env.DIFF_RUNS ?? 6);
const EDITS_EACH = 4;

/** A difference does not reach the steps that come after it. */
const FAULT = {
  folder: 'src/changes',
  find: 'for (const outer of pair.waiting ?? []) failed.add(outer);',
  put: '',
};

let judge: Judge;
beforeAll(async () => void (judge = await startJudge()), SLOW.timeout);
afterAll(() => judge.close());

const valuesOf = cached(async (program: Program) =>
  Changes.valuesIn(
    await judge.outcome(
      Changes.forR(program),
      [Changes.BEFORE_RUN, Changes.forR(program)['main.R']],
      Changes.SAVED_VALUES,
    ),
  ),
);

const programsOf = cached((grammar: (typeof LINEAGE_GRAMMARS)['base']) =>
  Changes.editedPrograms(grammar, SEED, PROGRAMS, EDITS_EACH),
);

async function* verdicts(name: keyof typeof LINEAGE_GRAMMARS, { verdictsOn }: typeof Changes) {
  for (const { old, edits } of programsOf(LINEAGE_GRAMMARS[name])) {
    const before = await valuesOf(old);
    for (const edit of before ? edits : []) {
      for (const verdict of await verdictsOn(old, edit, before, await valuesOf(edit))) yield { ...verdict, old, edit };
    }
  }
}

it.each(['base', 'control', 'travels'] as const)(
  'in %s, a value that has moved is never unchanged',
  SLOW,
  async (name) => {
    const tally = { moved: 0, stayed: 0, unchanged: 0 };
    for await (const { file, moved, isUnchanged, old, edit } of verdicts(name, Changes)) {
      expect(moved && isUnchanged, `${file} of\n${JSON.stringify([old, edit], null, 1)}`).toBe(false);
      tally[moved ? 'moved' : 'stayed']++;
      if (isUnchanged) tally.unchanged++;
    }
    // Neither the edits nor the answers are vacuous.
    expect(tally.moved).toBeGreaterThan(0);
    expect(tally.unchanged).toBeGreaterThan(tally.stayed / 4);
  },
);

it('finds a planted fault', SLOW, async () => {
  let isFound = false;
  for await (const { moved, isUnchanged } of verdicts('base', await planted<typeof Changes>(FAULT, 'changes.ts'))) {
    if ((isFound = moved && isUnchanged)) break;
  }
  expect(isFound).toBe(true);
});
