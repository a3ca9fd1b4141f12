/** The property of `diff`: a value that an edit has moved in R is never called unchanged. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { diff } from '../src/index.js';
import type { Program } from '../test/support/cases.js';
import type { Grammar } from './grammars/grammar.js';
import { type Generated, programOf, programsOf } from './programs.js';

/** What may stand for what. */
const RESPELLINGS: readonly (readonly [RegExp, (text: string) => string])[] = [
  [/(?<![\w.])\d+(?![\w.])/g, (number) => String(Number(number) + 1)],
  [
    /(?<= )(?:[-+*]|[<>])(?= )/g,
    (operator) => ({ '+': '-', '-': '+', '*': '+', '<': '>', '>': '<' })[operator] ?? operator,
  ],
  [/\b[cdfklntvx][12]\b/g, (name) => name.replace(/\d/, (digit) => (digit === '1' ? '2' : '1'))],
  [/(?<=[$"( ])[avzpq]\b(?! =)/g, (name) => ({ a: 'v', v: 'z', z: 'a', p: 'q', q: 'p' })[name] ?? name],
  [
    /\b(?:next|break|TRUE|FALSE)\b/g,
    (word) => ({ next: 'break', break: 'next', TRUE: 'FALSE', FALSE: 'TRUE' })[word] ?? word,
  ],
  [/\bif \(/g, () => 'if (!'],
];

/** An edit here may leave a loop without an exit. */
const MAY_NOT_END = /\b(?:fuel|repeat)\b/;

const isSave = (statement: string): boolean => /"result\d+\.rds"/.test(statement);

/** Every program that one edit makes of it. `other` lends a statement. */
function editsOf({ statements }: Generated, other: Generated): string[][][] {
  const places = [...statements.keys()].filter(
    (at) => at > 0 && !isSave(statements[at]) && !MAY_NOT_END.test(statements[at]),
  );
  const lent = other.statements.findLast((statement) => !isSave(statement)) ?? '';
  const respelled = RESPELLINGS.map(([pattern, change]) =>
    places.flatMap((at) =>
      [...statements[at].matchAll(pattern)].map(({ 0: text, index }) =>
        statements.with(at, statements[at].slice(0, index) + change(text) + statements[at].slice(index + text.length)),
      ),
    ),
  );
  return [
    ...respelled,
    places.map((at) => statements.toSpliced(at, 1)),
    places.slice(1).map((at) => statements.toSpliced(at - 1, 2, statements[at], statements[at - 1])),
    places.map((at) => statements.toSpliced(at + 1, 0, lent)),
  ].filter(({ length }) => length > 0);
}

export interface Edited {
  readonly old: Program;
  readonly edits: readonly Program[];
}

export function editedPrograms(grammar: Grammar, seed: number, programs: number, editsEach: number): Edited[] {
  const drawn = fc.sample(programsOf(grammar), { seed, numRuns: programs, unbiased: true });
  return drawn.map((one, at) => {
    const kinds = editsOf(one, drawn[(at + 1) % drawn.length]).map((edits) => fc.constantFrom(...edits));
    const edits = fc.sample(fc.oneof(...kinds), { seed: seed + at, numRuns: editsEach, unbiased: true });
    return { old: programOf(one), edits: edits.map((statements) => programOf({ ...one, statements })) };
  });
}

/** By the file that it is saved in. Absent if the program does not run to its end. */
export type Values = ReadonlyMap<string, string> | undefined;

export const BEFORE_RUN = 'file.copy("raw.csv", "absent.csv"); saveRDS(read.csv("raw.csv"), "absent.rds")';
export const SAVED_VALUES = `paste(vapply(list.files(pattern = "^result"), function(file) {
  paste(file, paste(deparse(readRDS(file)), collapse = ""))
}, ""), collapse = "@@")`;

/** A part that is saved need not be there. */
export const forR = (program: Program): Program =>
  Object.fromEntries(
    Object.entries(program).map(([name, text]) => [
      name,
      text.replace(/^saveRDS.*"result.*$/gm, 'try($&, silent = TRUE)'),
    ]),
  );

export function valuesIn(outcome: string): Values {
  if (outcome.startsWith('failed:')) return undefined;
  return new Map(
    outcome
      .slice(1, -1)
      .split('@@')
      .map((entry) => [entry.split(' ', 1)[0], entry]),
  );
}

export interface Verdict {
  readonly file: string;
  readonly moved: boolean;
  readonly isUnchanged: boolean;
}

export async function verdictsOn(old: Program, current: Program, before: Values, after: Values): Promise<Verdict[]> {
  if (!before || !after) return [];
  const cwd = mkdtempSync(path.join(tmpdir(), 'shapeflow-changes-'));
  try {
    for (const [folder, files] of Object.entries({ old, new: current })) {
      mkdirSync(path.join(cwd, folder));
      const code = Object.values(files).join('\n');
      // A script that nothing sources would be analysed as one more entry point.
      const used = Object.entries(files).filter(([name]) => name === 'main.R' || code.includes(`"${name}"`));
      for (const [name, text] of used) writeFileSync(path.join(cwd, folder, name), `${text}\n`);
    }
    const { results } = await diff('old', 'new', { cwd });
    return [...after].flatMap(([file, value]) => {
      const own = results.filter(({ paths }) => paths.includes(file));
      const isUnchanged = own.every(({ status }) => status === 'unchanged');
      return own.length > 0 && before.has(file) ? { file, moved: value !== before.get(file), isUnchanged } : [];
    });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
