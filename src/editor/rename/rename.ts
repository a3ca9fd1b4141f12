/** Gives a column another name in every script, or refuses and says where it cannot be sure. */
import { groupBy } from '../../../lattice/index.js';
import type { AnalysisRun } from '../../program/run.js';
import { fileBytes } from '../../project/data-file.js';
import { decodeText, normalizeText } from '../../project/decode.js';
import { InputError } from '../../project/errors.js';
import { familyOf } from '../columns/family.js';
import { shapeOf } from '../columns/flow.js';
import { type ColumnUse, columnUse } from '../columns/uses.js';
import { isTable } from '../members.js';
import { type Edit, inOrder, type Position, type Range } from '../places.js';
import { placeOfWord, respelt, wordAt } from '../words.js';
import { type Doubt, doubtsAbout, unnamedRoots } from './doubts.js';
import { changeIn } from './trial.js';

/** Analyses the project with these texts in place of its scripts. */
export type Trial = (texts: ReadonlyMap<string, string>) => Promise<AnalysisRun>;

const MAX_DOUBTS = 5;

function refuse(name: string, doubts: readonly Doubt[]): void {
  const lines = [
    ...new Map(doubts.toReversed().map(({ where, why }) => [where, `${where}: ${why}`])).values(),
  ].reverse();
  if (lines.length === 0) return;
  const more = lines.length > MAX_DOUBTS ? [`and ${lines.length - MAX_DOUBTS} more places`] : [];
  throw new InputError([`Cannot rename \`${name}\` safely.`, ...lines.slice(0, MAX_DOUBTS), ...more].join('\n'));
}

/** Variables and the members of lists are left to other servers. */
function columnAt(run: AnalysisRun, path: string, position: Position): ColumnUse | undefined {
  const word = wordAt(run, path, position);
  const use = word && columnUse(run, word);
  if (!use || (!use.isSure && !word.label && run.facts.originsOf(word.node).length > 0)) return undefined;
  const isOfTable = ({ of }: ColumnUse): boolean => of.some((value) => isTable(shapeOf(run.facts, value)));
  return !use.isSure || isOfTable(use) || familyOf(run, use).uses.some(isOfTable) ? use : undefined;
}

/** The column under the cursor, if there is one. Throws an `InputError` if no name for it would do. */
export function renamableAt(
  run: AnalysisRun,
  path: string,
  position: Position,
): { range: Range; name: string } | undefined {
  const use = columnAt(run, path, position);
  if (!use) return undefined;
  const { name } = use.word;
  refuse(name, unnamedRoots({ run, family: familyOf(run, use), from: name }));
  return { range: placeOfWord(use.word).range, name };
}

function edited(run: AnalysisRun, path: string, edits: readonly Edit[]): string {
  const text = decodeText(fileBytes(run.workspace.dataFile(path)));
  if (text.includes('\r\r\n')) throw new InputError(`${run.displayPath(path)} has doubled line ends; mend them first`);
  const lines = normalizeText(text).split('\n');
  for (const {
    range: { start, end },
    newText,
  } of edits.toReversed()) {
    const line = lines[start.line] ?? '';
    lines[start.line] = line.slice(0, start.character) + newText + line.slice(end.character);
  }
  return lines.join('\n');
}

/** `undefined` where no column is under the cursor. Throws an `InputError` that names the places in doubt. */
export async function renameAt(
  run: AnalysisRun,
  path: string,
  position: Position,
  newName: string,
  trial: Trial,
): Promise<Edit[] | undefined> {
  const use = columnAt(run, path, position);
  if (!use) return undefined;
  const [from, to] = [use.word.name, newName.replace(/^([`"'])(.*)\1$/s, '$2')];
  if (to.trim() === '' || /\p{Cc}/u.test(to)) throw new InputError('A column needs a name of printable characters.');
  if (to === from) return [];
  const renaming = { run, family: familyOf(run, use), from, to };
  refuse(from, doubtsAbout(renaming));

  const edits = inOrder(renaming.family.uses.map(({ word }) => ({ ...placeOfWord(word), newText: respelt(word, to) })));
  const texts = [...groupBy(edits, (edit) => edit.path)].map(([file, own]) => [file, edited(run, file, own)] as const);
  const change = changeIn(renaming, await trial(new Map(texts)));
  refuse(from, change ? [change] : []);
  return edits;
}
