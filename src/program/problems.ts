import type { Problem } from '../project/workspace.js';
import type { AnalysisRun } from './run.js';

/** The problems with their paths as users see them. */
export const problemsOf = (run: AnalysisRun): Problem[] =>
  run.problems.map((problem) => ({ ...problem, file: run.displayPath(problem.file) }));

/** `file:line:column`, as far as it is known. */
export const placeOf = ({ file, line, column }: Pick<Problem, 'file' | 'line' | 'column'>): string =>
  [file, line, column].filter((part) => part !== undefined).join(':');

/** `partial`: a file failed to parse or passed a limit. `failed`: every file did. */
export function outcomeOf(run: AnalysisRun): 'done' | 'partial' | 'failed' {
  if (run.entries.length === 0) return 'failed';
  return run.problems.some(({ severity }) => severity === 'error') ? 'partial' : 'done';
}
