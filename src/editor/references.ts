/** All places that mean the same variable, function or column as the word under the cursor. */
import { enclosingFunction } from '../flowr/walk.js';
import type { AnalysisRun } from '../program/run.js';
import { familyOf } from './columns/family.js';
import { makersOf } from './columns/makers.js';
import { type ColumnUse, columnUse } from './columns/uses.js';
import { placeOfMaker } from './definition.js';
import { inOrder, type Place, type Position } from './places.js';
import { definitionsMade, definitionsRead } from './variables.js';
import { placeOfWord, type Word, wordAt, wordsNamed } from './words.js';

function ofColumn(run: AnalysisRun, start: ColumnUse, withDefinitions: boolean): Place[] {
  const { name } = start.word;
  const { uses, roots } = familyOf(run, start);
  const places = uses.filter(({ sets }) => withDefinitions || !sets).map(({ word }) => placeOfWord(word));
  const headers = withDefinitions ? makersOf(run, roots, name).filter(({ file }) => file) : [];
  return [...places, ...headers.map((maker) => placeOfMaker(run, maker, name))];
}

/** A variable is a name in one function or script. A use that may read several makes them one. */
function ofVariable(run: AnalysisRun, start: Word, withDefinitions: boolean): Place[] {
  const homesOf = (word: Word): object[] =>
    [...definitionsMade(run, word), ...definitionsRead(run, word)].map(
      ({ node }) => enclosingFunction(node) ?? node.script,
    );
  const words = wordsNamed(run, start.name)
    .filter((word) => !columnUse(run, word)?.isSure)
    .map((word) => ({ word, homes: homesOf(word) }));
  const homes = new Set(homesOf(start));
  const shared = words.filter((one) => new Set(one.homes).size > 1);
  for (const home of homes) {
    for (const one of shared) if (one.homes.includes(home)) for (const other of one.homes) homes.add(other);
  }
  const isDefinition = (word: Word): boolean => definitionsMade(run, word).some(({ role }) => role !== 'update');
  return words
    .filter((one) => one.homes.some((home) => homes.has(home)) && (withDefinitions || !isDefinition(one.word)))
    .map(({ word }) => placeOfWord(word));
}

export function referencesAt(run: AnalysisRun, path: string, position: Position, withDefinitions: boolean): Place[] {
  const word = wordAt(run, path, position);
  if (!word) return [];
  const use = columnUse(run, word);
  const isColumn = use && (use.isSure || definitionsRead(run, word).length === 0);
  return inOrder(isColumn ? ofColumn(run, use, withDefinitions) : ofVariable(run, word, withDefinitions));
}
