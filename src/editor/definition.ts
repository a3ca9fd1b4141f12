/** Where the word under the cursor is defined: a variable, a function, a column, or a script that is sourced. */
import { isWithin } from '../flowr/walk.js';
import type { AnalysisRun } from '../program/run.js';
import { decodeText, normalizeText } from '../project/decode.js';
import { attempt } from '../project/file-tree.js';
import { makeName } from '../models/shared/names.js';
import { fileChunks, leadingBytes } from '../project/formats/bytes.js';
import { type Maker, makersOf } from './columns/makers.js';
import { columnUse } from './columns/uses.js';
import { emptyRange, inOrder, type Place, placeOf, type Position, rangeIn } from './places.js';
import { definitionsMade, definitionsRead, mayBeLeft } from './variables.js';
import { isString, placeOfWord, type Word, wordAt } from './words.js';

const HEADER_BYTES = 1 << 16;
const CELL = /"([^"\n]*)"|[^,;\t|"\n]+/g;

/** `undefined` for a file that is no text, which an editor could not show. */
function inHeader({ workspace }: AnalysisRun, path: string, name: string): Place | undefined {
  const file = workspace.dataFile(path);
  const bytes = attempt(() => leadingBytes(fileChunks(file), HEADER_BYTES));
  if (!bytes || bytes.includes(0)) return undefined;
  const text = normalizeText(decodeText(bytes));
  for (const { 0: cell, 1: quoted, index } of text.matchAll(CELL)) {
    const content = (quoted ?? cell).trim();
    if (content === name || makeName(content) === name) {
      return { path, range: rangeIn(text, { start: index, end: index + cell.length }) };
    }
  }
  return { path, range: emptyRange(0) };
}

export function placeOfMaker(run: AnalysisRun, { node, word, file }: Maker, name: string): Place {
  const path = file?.location?.status === 'found' ? file.location.path : undefined;
  return (path === undefined ? undefined : inHeader(run, path, name)) ?? (word ? placeOfWord(word) : placeOf(node));
}

/** For a path: the script, or the calls that write the data. */
function filesNamed({ facts }: AnalysisRun, { node }: Word): Place[] {
  return facts.files.flatMap(({ node: call, access, location, path, writers }) => {
    if (access === 'write' || !isWithin(node, call) || node.kind !== 'literal') return [];
    if (!path?.text.includes(String(node.value))) return [];
    if (writers.size > 0) return [...writers].map(placeOf);
    return access !== 'read' && location?.status === 'found' ? [{ path: location.path, range: emptyRange(0) }] : [];
  });
}

export interface Definitions {
  readonly places: readonly Place[];
  /** An analysis of the whole project may know more: of a file that another script writes, or a name that one leaves. */
  readonly mayLieElsewhere: boolean;
}

export function definitionsAt(run: AnalysisRun, path: string, position: Position): Definitions {
  const word = wordAt(run, path, position);
  if (!word) return { places: [], mayLieElsewhere: false };
  const [made, read] = [definitionsMade(run, word), definitionsRead(run, word)];
  const variables = (read.length > 0 ? read : made).filter(({ node }) => !node.script.computed);
  const use = columnUse(run, word);
  if (use && (use.isSure || variables.length === 0)) {
    const makers = makersOf(run, use.of, word.name).filter(({ node }) => !node.script.computed);
    const places = inOrder(makers.map((maker) => placeOfMaker(run, maker, word.name)));
    return { places, mayLieElsewhere: makers.some(({ file }) => file?.writers.size) };
  }
  const places = inOrder([
    ...variables.map(({ node }) => placeOf(node)),
    ...(isString(word) ? filesNamed(run, word) : []),
  ]);
  return { places, mayLieElsewhere: places.length === 0 && mayBeLeft(run, word) };
}
