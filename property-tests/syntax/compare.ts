/**
 * `npm run compare:parser -- [--mutants N] [--seed N] FOLDER...`: our parser beside that of an installed R (`RSCRIPT`), on
 * every script in the folders, on pieces of them with one slip, and on generated code.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { ScriptParser } from '../../src/flowr/parser.js';
import type { Expr } from '../../src/flowr/syntax.js';
import { brokenStatementsOf } from '../../src/flowr/walk.js';
import { InputError } from '../../src/project/errors.js';
import { isScriptName } from '../../src/project/paths.js';
import { scriptText } from '../../src/project/script-text.js';
import { expression, type Mutant, mutantOf, soup } from './mutants.js';
import { differenceFromR, R_PARSER, withoutMagrittr } from './trees.js';

const MAX_SHOWN = 15;
const STATEMENTS_PER_PIECE = 6;
const MAX_PIECE_LENGTH = 3000;

const options = { mutants: { type: 'string', default: '20000' }, seed: { type: 'string', default: '1' } } as const;
const { values, positionals: folders } = parseArgs({ options, allowPositionals: true });
const sampling = { numRuns: Number(values.mutants), seed: Number(values.seed) };
const parser = new ScriptParser();

function answersOfR(texts: readonly string[]): string[] {
  const folder = mkdtempSync(path.join(tmpdir(), 'shapeflow-parse-'));
  try {
    writeFileSync(path.join(folder, 'texts'), texts.map((text) => `${text}\0`).join(''));
    const read = `texts <- readBin(readBin("texts", "raw", file.size("texts")), "character", ${texts.length})`;
    writeFileSync(path.join(folder, 'main.R'), `${read}\ncat((${R_PARSER})(texts))`);
    const settings = { cwd: folder, env: { ...process.env, LC_ALL: 'C.UTF-8' }, maxBuffer: 2 ** 29 };
    return String(execFileSync(process.env.RSCRIPT ?? 'Rscript', ['--vanilla', 'main.R'], settings)).split('\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compare(title: string, texts: readonly string[], labels: readonly string[] = texts): void {
  const answers = answersOfR(texts);
  const counts = { refused: 0, accepted: 0, tree: 0 };
  for (const [index, text] of texts.entries()) {
    const difference = differenceFromR(parser, text, answers[index] as string);
    if (!difference) continue;
    process.exitCode = 1;
    const label = difference.kind === 'tree' ? '' : labels[index]?.slice(0, 300);
    if (counts[difference.kind]++ < MAX_SHOWN)
      console.error(difference.kind, JSON.stringify([difference.detail.slice(0, 300), label]));
  }
  const invalid = answers.filter((answer) => answer.startsWith('!')).length;
  console.log(
    `${title}: ${texts.length}, of which R refuses ${invalid}. Only we refuse ${counts.refused}, ` +
      `only we accept ${counts.accepted}, and ${counts.tree} have another tree.`,
  );
}

function scriptsIn(folder: string): { file: string; text: string }[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(isScriptName).sort();
  return names.flatMap((name) => {
    const file = path.join(folder, name);
    try {
      return statSync(file).isFile()
        ? { file, text: withoutMagrittr(scriptText(file, undefined, (code) => parser.parse('', code).body)) }
        : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`${file}: ${error.message}`);
      return [];
    }
  });
}

function piecesOf(text: string): string[] {
  const { body } = parser.parse('main.R', text);
  const ends = body.filter((_, index) => (index + 1) % STATEMENTS_PER_PIECE === 0).map(({ end }) => end);
  return ends
    .map((end, index) => text.slice(ends[index - 1] ?? 0, end))
    .filter(({ length }) => length < MAX_PIECE_LENGTH);
}

/** How many of the statements that a slip did not touch are still analysed, and how many fragments pass for one. */
function reportRecovery(mutants: readonly Mutant[]): void {
  let [untouched, kept, withFragments, total] = [0, 0, 0, 0];
  for (const { original, text, start, end } of mutants) {
    const [before, after] = [parser.parse('main.R', original), parser.parse('main.R', text)];
    if (brokenStatementsOf(before).length > 0 || brokenStatementsOf(after).length === 0) continue;
    const shift = text.length - original.length;
    const valid = after.body.filter(({ kind }) => kind !== 'broken');
    const ends = new Set(valid.map((statement) => statement.end));
    const shifted = (statement: Expr): number => statement.end + (statement.end > start ? shift : 0);
    const others = before.body.filter((statement, i) => statement.end < start || (before.body[i - 1]?.end ?? 0) >= end);
    const wholeEnds = new Set(before.body.map(shifted));
    total++;
    untouched += others.length;
    kept += others.filter((statement) => ends.has(shifted(statement))).length;
    if (valid.some((statement) => !wholeEnds.has(statement.end))) withFragments++;
  }
  console.log(
    `Of ${untouched} statements beside a slip, ${kept} are still analysed. ` +
      `After ${withFragments} of ${total} slips, a part of a statement passes for a whole one.`,
  );
}

const scripts = folders.flatMap(scriptsIn);
if (scripts.length > 0) {
  compare(
    'Scripts',
    scripts.map(({ text }) => text),
    scripts.map(({ file }) => file),
  );
  const pieces = [...new Set(scripts.flatMap(({ text }) => piecesOf(text)))];
  const mutants = fc.sample(mutantOf(fc.noBias(fc.nat(pieces.length - 1)).map((at) => pieces[at] as string)), sampling);
  const around = mutants.map(({ text, start }) => text.slice(Math.max(0, start - 40), start + 40));
  compare(
    'Pieces with a slip',
    mutants.map(({ text }) => withoutMagrittr(text)),
    around,
  );
  reportRecovery(mutants);
}
compare(
  'Generated',
  fc.sample(
    fc.oneof(
      expression,
      soup,
      mutantOf(expression).map(({ text }) => text),
    ),
    sampling,
  ),
);
