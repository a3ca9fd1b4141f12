/** `shapeflow slice`. */
import { sliceOf } from '../../src/lineage/slice/index.js';
import { outcomeOf, problemsOf } from '../../src/program/index.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { printProblems, writeResult } from '../output.js';
import { EXIT } from '../status.js';
import { printable } from '../terminal.js';

type Options = Omit<CommandOptions, 'format'> & { readonly of: string };

export async function run(paths: readonly string[], options: Options): Promise<void> {
  const analysis = await analyseInput(paths, { ...options, format: 'text' }, { keepContexts: true });
  const outcome = outcomeOf(analysis);
  // The rest concerns code that the slice may not have.
  printProblems(
    problemsOf(analysis).filter(({ severity }) => severity === 'error'),
    options,
  );
  process.exitCode = EXIT[outcome];
  if (outcome === 'failed') return;
  const { code, notices } = sliceOf(analysis, options.of);
  printProblems(notices, options);
  const isShown = options.output === undefined && process.stdout.isTTY;
  writeResult(isShown ? code.replace(/[^\n\t]+/g, printable) : code, options);
}
