/** `lineage`: the raw columns and the sample restrictions behind each result. */
import type { AnalysisRun } from '../program/run.js';
import { lineagesOf } from './describe.js';
import type { Lineage } from './lineage.js';
import { dependingOn, selectedResults } from './questions.js';
import { type ResultSelector, type Selection, selectResult } from './selector.js';

export type * from './lineage.js';

export interface LineageOptions {
  /** Only this result: a written file's path, or a criterion. */
  readonly of?: ResultSelector;
  /** Only the results that depend on this raw column, as `FILE:NAME`. */
  readonly column?: string;
}

export function lineageOfSelections(run: AnalysisRun, selections: readonly Selection[] | undefined): Lineage {
  const lineages = lineagesOf(run);
  const results = selections?.flatMap((one) => selectedResults(run, lineages, one)) ?? lineages.results;
  return { results: [...new Set(results)].map((result) => lineages.describe(result)) };
}

/** Throws an `InputError` for a result or a file that is not there. */
export function lineageOf(run: AnalysisRun, { of, column }: LineageOptions = {}): Lineage {
  const { results } = lineageOfSelections(run, of === undefined ? undefined : [selectResult(run, of)]);
  return { results: column === undefined ? results : dependingOn(results, column) };
}
