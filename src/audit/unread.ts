/** The programs that the analysis has not read, and the file names that their text has. */
import { addTo, cached } from '../../lattice/index.js';
import type { AnalysisRun } from '../program/run.js';
import { formatEnding } from '../project/data-file.js';
import { textAt } from '../project/layouts/package.js';
import { folded, inNameOrder, isScriptName, nameOf, UNKNOWN_PART } from '../project/paths.js';
import type { AuditPlace } from './audit.js';

const ENDINGS = {
  stata: 'do ado mata',
  python: 'py ipynb',
  matlab: 'm mlx',
  julia: 'jl',
  sas: 'sas',
  spss: 'sps',
  mathematica: 'nb wl wls',
  stan: 'stan',
  sql: 'sql',
  c: 'c',
  'c++': 'cpp cc',
  fortran: 'f f90 f95',
};
const LANGUAGES = new Map(
  Object.entries(ENDINGS).flatMap(([language, endings]) => endings.split(' ').map((ending) => [ending, language])),
);

const MAX_PROGRAM_BYTES = 8 * 1024 * 1024;
/** Shorter words turn up by chance. */
const MIN_STEM = 3;

export interface UnreadProgram {
  readonly path: string;
  readonly language: string;
}

function languageOf({ workspace }: AnalysisRun, path: string): string | undefined {
  if (isScriptName(path)) return 'r';
  const ending = formatEnding(path);
  const notebook = ending === 'ipynb' ? textAt(workspace, path, MAX_PROGRAM_BYTES) : undefined;
  return /"language":\s*"(r|julia|stata|matlab)"/i.exec(notebook ?? '')?.[1]?.toLowerCase() ?? LANGUAGES.get(ending);
}

export const unreadPrograms = cached((run: AnalysisRun): UnreadProgram[] => {
  const analysed = new Set(run.facts.scripts.map(({ path }) => path));
  return inNameOrder(run.workspace.shippedPaths()).flatMap((path) => {
    const language = analysed.has(path) ? undefined : languageOf(run, path);
    return language === undefined ? [] : { path, language };
  });
});

/** Stata and MATLAB add these endings by themselves. */
const IMPLIED: Partial<Record<string, { readonly ending: string; readonly command: RegExp }>> = {
  stata: { ending: '.dta', command: /\b(?:use|save|saveold|using)\b/ },
  matlab: { ending: '.mat', command: /\b(?:load|save)\b/ },
};

/** The lines of all unread programs, in lower case, by each word of theirs that may end a file's name. */
const linesByWord = cached((run: AnalysisRun) => {
  const index = new Map<string, { program: UnreadProgram; line: number; text: string }[]>();
  for (const program of unreadPrograms(run)) {
    const implied = IMPLIED[program.language];
    const lines = folded(textAt(run.workspace, program.path, MAX_PROGRAM_BYTES) ?? '').split('\n');
    for (const [at, text] of lines.entries()) {
      const ending = implied?.command.test(text) ? implied.ending : undefined;
      for (const word of new Set(text.match(/[\p{L}\d_.-]+/gu))) {
        const key = word.includes('.') ? word : ending && word.length >= MIN_STEM ? word + ending : undefined;
        if (key !== undefined) addTo(index, key, { program, line: at + 1, text });
      }
    }
  }
  return index;
});

/** The first line of each unread program that spells the file's name. */
export function namedBy(run: AnalysisRun, path: string): AuditPlace[] {
  const name = folded(nameOf(path));
  if (name.includes(UNKNOWN_PART)) return [];
  const word = name.split(/[^\p{L}\d_.-]/u).at(-1) ?? '';
  const stem = name.replace(/\.\w+$/, '');
  const places = new Map<UnreadProgram, AuditPlace>();
  for (const { program, line, text } of linesByWord(run).get(word) ?? []) {
    if (text.includes(stem) && !places.has(program)) places.set(program, { file: run.displayPath(program.path), line });
  }
  return [...places.values()];
}
