/** The property of `diff`: a value that an edit has moved in R is never called unchanged. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Changes, changesBetween, withVersions } from '../src/changes/index.js';
import { layOut } from '../test/support/analyse.js';
import type { Program } from '../test/support/cases.js';
import type { Runner } from '../test/support/runners.js';
import { outcomeInR } from '../test/support/saved-results.js';
import type { Dialect } from './dialects.js';
import { editsOf } from './edits.js';
import { type Generated, programOf } from './programs.js';
import type { Tally } from './properties.js';

const EDITS_EACH = 3;

/** A script that nothing sources would be analysed as one more entry point. */
function withoutUnused(program: Program): Program {
  const used = new Set(['main.R']);
  for (const user of used) {
    for (const name of Object.keys(program)) if (program[user].includes(`"${name}"`)) used.add(name);
  }
  return Object.fromEntries(Object.entries(program).filter(([name]) => used.has(name)));
}

async function changesOf(old: Program, current: Program, limits: Dialect['limits']): Promise<Changes> {
  const cwd = mkdtempSync(path.join(tmpdir(), 'shapeflow-changes-'));
  try {
    layOut(withoutUnused(old), path.join(cwd, 'old'));
    layOut(withoutUnused(current), path.join(cwd, 'new'));
    return await withVersions(['old', 'new'], { cwd, limits }, changesBetween);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

export async function againstEdits(
  one: Generated,
  runner: Runner,
  tally: Tally,
  limits?: Dialect['limits'],
): Promise<string[]> {
  const old = programOf(one);
  const { values: before, error } = await outcomeInR(old, runner);
  tally.programs++;
  if (error !== undefined) return [];
  tally.finished++;
  const checked = editsOf(one, EDITS_EACH).map(async ({ told, make }) => {
    const current = make();
    const both = [...(await outcomeInR(current, runner)).values].filter(([file]) => before.has(file));
    // An edit that moves nothing can show no wrong claim.
    if (both.every(([file, value]) => value === before.get(file))) return [];
    const { results } = await changesOf(old, current, limits);
    tally.verdicts.edits++;
    return both.flatMap(([file, value]) => {
      const own = results.filter(({ paths }) => paths.includes(file));
      const isUnchanged = own.length > 0 && own.every(({ status }) => status === 'unchanged');
      const hasMoved = value !== before.get(file);
      tally.verdicts[hasMoved ? 'moved' : isUnchanged ? 'unchanged' : 'suspected']++;
      return hasMoved && isUnchanged
        ? `--- the edit\n${told}\n${file} is called unchanged, and moves from ${before.get(file)} to ${value}`
        : [];
    });
  });
  return (await Promise.all(checked)).flat().slice(0, 1);
}
