/** The property of slices: in R, a result's slice saves the value that its program does. */
import { sliceOf } from '../src/lineage/slice/index.js';
import { analyseProgram } from '../test/support/analyse.js';
import type { Program } from '../test/support/cases.js';
import type { Runner } from '../test/support/runners.js';
import { outcomeInR } from '../test/support/saved-results.js';
import type { Dialect } from './dialects.js';
import { type Generated, programOf } from './programs.js';
import type { Tally } from './properties.js';

const isScript = (name: string): boolean => name.endsWith('.R');

/** So that a slice cannot lean on them. */
const withoutScripts = (program: Program): Program =>
  Object.fromEntries(Object.entries(program).map(([name, text]) => [name, isScript(name) ? 'stop("sourced")' : text]));

export async function againstSlices(
  one: Generated,
  runner: Runner,
  tally: Tally,
  limits?: Dialect['limits'],
): Promise<string[]> {
  const program = programOf(one);
  const { values, error } = await outcomeInR(program, runner);
  tally.programs++;
  if (error !== undefined) return [];
  tally.finished++;
  const { run } = await analyseProgram(program, { limits });
  const checked = [...values].map(async ([file, value]) => {
    const { code, notices, parts } = sliceOf(run, file);
    const runsScripts = notices.some(({ message }) => message.includes('runs in full'));
    const sliced = await outcomeInR({ ...(runsScripts ? program : withoutScripts(program)), 'main.R': code }, runner);
    tally.slices.all++;
    // The saves of the other results are dropped in any case.
    if (parts.length <= one.statements.length - values.size) tally.slices.shorter++;
    const actual = sliced.error ?? sliced.values.get(file) ?? 'nothing';
    return actual === value ? [] : `--- the slice of ${file}\n${code}gives ${actual}\ninstead of ${value}`;
  });
  return (await Promise.all(checked)).flat().slice(0, 1);
}
