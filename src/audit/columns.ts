/** The columns of the raw files that the code uses. */
import { addTo } from '../../lattice/index.js';
import { nameOrString, walk } from '../flowr/walk.js';
import { lineagesOf } from '../lineage/describe.js';
import { direct, type Need } from '../lineage/needs.js';
import { needsOfResult, type Result } from '../lineage/results.js';
import { ALL_COLUMNS, sourcesOf } from '../lineage/sources.js';
import type { AnalysisRun } from '../program/run.js';
import { rawInputs } from './inputs.js';

/** The names and strings of the code, and those among them that only ever stand for a variable. */
function wordsOfCode({ facts }: AnalysisRun): Record<'words' | 'variables', Set<string | undefined>> {
  const [words, others] = [new Set<string | undefined>(), new Set<string | undefined>()];
  for (const { body } of facts.scripts) {
    walk(body, (node) => {
      const word = nameOrString(node);
      const isVariable = [...facts.originsOf(node), ...facts.definitionsAt(node)].some(({ name }) => name === word);
      words.add(word);
      if (!isVariable) others.add(word);
    });
  }
  return { words, variables: new Set([...words].filter((word) => !others.has(word))) };
}

/**
 * By raw file or data set. Saving or printing a whole table touches all its columns, so of those only the ones count
 * that the code spells.
 */
export function columnsUsedIn(run: AnalysisRun): Map<string, string[]> {
  const { results, needs } = lineagesOf(run);
  const needsOf = (some: readonly Result[]): Need[] => some.flatMap((result) => needsOfResult(needs, result));
  const shown = sourcesOf(run, needs, needsOf(results.filter(({ kind }) => kind !== 'data')));
  const handled = sourcesOf(run, needs, [
    ...needsOf(results.filter(({ kind }) => kind === 'data')),
    ...run.makings().map(({ value }) => direct(value, needs.parts.whole)),
  ]);
  const { words, variables } = wordsOfCode(run);
  const columns = new Map<string, string[]>([...shown.files, ...handled.files].map((file) => [file, []]));
  const spelt = handled.columns.filter(({ column }) => column !== ALL_COLUMNS && words.has(column));
  const all = [...shown.columns, ...spelt].filter(({ column, possible }) => !possible || !variables.has(column));
  for (const { file, column } of all) for (const raw of rawInputs(run, [file])) addTo(columns, raw, column);
  return new Map([...columns].map(([file, names]) => [file, [...new Set(names)].sort()]));
}
