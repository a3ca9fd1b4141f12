/** Completion and history, for a REPL on a terminal. */
import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { cached } from '../../lattice/index.js';
import type { FlowrSession } from '../../src/flowr/session.js';
import { lineageOf } from '../../src/lineage/index.js';
import { ALL_COLUMNS } from '../../src/lineage/sources.js';
import type { AnalysisRun } from '../../src/program/index.js';
import { entriesOnDisk } from '../../src/project/file-tree.js';
import { isScriptName } from '../../src/project/paths.js';
import { pathOf } from '../../src/recognizer/files.js';
import { printable } from '../terminal.js';
import { definedNames } from './names.js';
import { FILE_PROTOCOL, QUESTIONS } from './questions.js';

export const HISTORY_SIZE = 1000;

/** The candidates, and the text that they complete. */
type Completion = [string[], string];

function completePath(typed: string): Completion {
  const cut = typed.lastIndexOf('/') + 1;
  const start = typed.slice(cut);
  const names = entriesOnDisk(typed.slice(0, cut) || '.')
    .filter((entry) => entry.name.startsWith(start) && (start !== '' || !entry.name.startsWith('.')))
    .flatMap((entry) => (entry.isDirectory() ? `${entry.name}/` : isScriptName(entry.name) ? entry.name : []));
  return [names.sort(), start];
}

/** The terminal prints candidates as they are, so those with control characters are left out. */
function among(candidates: readonly string[], typed: string): Completion {
  const fitting = candidates.filter((one) => one.startsWith(typed) && printable(one) === one);
  return [[...new Set(fitting)].sort(), typed];
}

const asWord = (text: string): string => (text.includes(' ') ? `"${text}"` : text);

const rawColumns = cached((run: AnalysisRun) =>
  lineageOf(run)
    .results.flatMap(({ sources }) => sources)
    .flatMap(({ file, column }) => (column === ALL_COLUMNS ? [] : asWord(`${file}:${column}`))),
);

function completeLineage(before: string, typed: string, run: AnalysisRun | undefined): Completion {
  if (before.endsWith('--column')) return among(run ? rawColumns(run) : [], typed);
  const written = run?.facts.files.flatMap((one) => (one.access === 'write' && pathOf(run, one)) || []) ?? [];
  const results = [...written.map(asWord), ...(run && typed !== '' ? definedNames(run) : [])];
  return among(before.endsWith('--of') ? results : [...results, '--column ', FILE_PROTOCOL], typed);
}

/** Names, results and columns are those of `run`, the latest analysis. */
export function complete(
  line: string,
  session: FlowrSession,
  commands: readonly string[],
  run?: AnalysisRun,
): Completion {
  const file = /\sfile:\/\/(.*)$/.exec(line)?.[1];
  if (file !== undefined) return completePath(file);
  if (/^[^:]/.test(line)) return among(run ? definedNames(run) : [], line);
  if (!/\s/.test(line)) return [commands.map((name) => `:${name} `).filter((name) => name.startsWith(line)), line];
  const word = line.slice(line.search(/(?<=\s)(?:"[^"]*|\S*)$/));
  const question = QUESTIONS.find(({ name }) => line.startsWith(`:${name} `));
  if (question?.name === 'lineage') return completeLineage(line.slice(0, line.length - word.length).trim(), word, run);
  if (question) return among([FILE_PROTOCOL], word);
  const [candidates, typed] = session.complete(line);
  const offersFile = candidates.length === 0 && /^:query\*? +\S+ /.test(line) && 'file://'.startsWith(typed);
  return [offersFile ? ['file://'] : candidates, typed];
}

/** An empty `SHAPEFLOW_HISTORY` keeps none. */
const historyFile = (): string => process.env.SHAPEFLOW_HISTORY ?? path.join(homedir(), '.shapeflow_history');

/** The latest line first. */
export function loadHistory(): string[] {
  try {
    return readFileSync(historyFile(), 'utf8').split('\n').filter(Boolean).reverse().slice(0, HISTORY_SIZE);
  } catch {
    return [];
  }
}

export function saveHistory(lines: readonly string[]): void {
  try {
    writeFileSync(historyFile(), `${lines.toReversed().join('\n')}\n`, { mode: 0o600 });
  } catch {
    // A home folder that cannot be written to costs only the history.
  }
}
