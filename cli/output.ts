/** Results to standard output or a file, problems to standard error, and the exit status. */
import { Readable } from 'node:stream';
import { outcomeOf, placeOf, problemsOf } from '../src/program/problems.js';
import type { AnalysisRun } from '../src/program/run.js';
import type { Problem } from '../src/project/workspace.js';
import { jsonChunks } from './json.js';
import type { CommandOptions } from './options.js';
import { EXIT, SCHEMA_VERSION } from './status.js';
import { outputFile, writeOutput } from './target/write.js';
import { type Colors, colorsFor, plural, printable, widthFor } from './terminal.js';

const MAX_SHOWN = 3;

type OutputOptions = Pick<CommandOptions, 'output' | 'quiet' | 'verbose'>;

export const outputColors = (options: OutputOptions): Colors =>
  colorsFor(outputFile(options) === undefined ? process.stdout : undefined);

export const outputWidth = (options: OutputOptions): number =>
  widthFor(outputFile(options) === undefined ? process.stdout : undefined);

/** A text, or its pieces. */
export type Result = string | Generator<string>;

/** The body between `schemaVersion` and `problems`. */
export const jsonDocument = (run: AnalysisRun, body: object): Result =>
  jsonChunks({ schemaVersion: SCHEMA_VERSION, ...body, problems: problemsOf(run) });

const ended = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

export function writeResult(result: Result | Buffer, options: OutputOptions): void {
  const file = outputFile(options);
  const chunks = typeof result === 'string' ? [ended(result)] : Buffer.isBuffer(result) ? [result] : result;
  if (file !== undefined) writeOutput(file, chunks);
  else if (Array.isArray(chunks)) for (const chunk of chunks) process.stdout.write(chunk);
  else Readable.from(chunks).pipe(process.stdout);
}

/** The first few warnings, and the notices only if all of them fit beside those. */
function fewOf(warnings: readonly Problem[], notices: readonly Problem[]): Problem[] {
  return warnings.length + notices.length <= MAX_SHOWN ? [...notices, ...warnings] : warnings.slice(0, MAX_SHOWN);
}

/** Every error, a few lines of the rest, and a count of what is left out, which `listsAll` would show. */
export function printProblems(
  problems: readonly Problem[],
  { quiet, verbose }: OutputOptions,
  listsAll = '--verbose',
): void {
  const colors = colorsFor(process.stderr);
  const paint = { error: colors.red, warning: colors.yellow, notice: colors.dim };
  const having = (severity: Problem['severity'], among = problems): Problem[] =>
    among.filter((problem) => problem.severity === severity);
  const lineOf = (one: Problem): string =>
    `${printable(placeOf(one))}: ${paint[one.severity](one.severity)}: ${printable(one.message)}`;

  const [warnings, notices] = quiet ? [[], []] : [having('warning'), having('notice')];
  const shown = verbose ? [...notices, ...warnings] : fewOf(warnings, notices);
  const leftOut = (all: readonly Problem[], severity: Problem['severity'], noun: string): string[] => {
    const count = all.length - having(severity, shown).length;
    return count > 0 ? [plural(count, noun)] : [];
  };
  const counts = [...leftOut(warnings, 'warning', 'more warning'), ...leftOut(notices, 'notice', 'notice')];
  const lines = [
    ...shown.map(lineOf),
    ...(counts.length > 0 ? [colors.dim(`${counts.join(' and ')} not shown; ${listsAll} lists all`)] : []),
    ...having('error').map(lineOf),
  ];
  if (lines.length > 0) process.stderr.write(`${lines.join('\n')}\n`);
}

/**
 * Ends a command: writes its result and the run's problems, and sets the exit status. Where nothing could be analysed,
 * only JSON and SARIF are written, since they carry the problems.
 */
export function finish(run: AnalysisRun, result: Result, options: CommandOptions): void {
  const outcome = outcomeOf(run);
  printProblems(problemsOf(run), options);
  if (outcome !== 'failed' || ['json', 'sarif'].includes(options.format)) writeResult(result, options);
  process.exitCode = EXIT[outcome];
}
