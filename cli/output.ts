/** Results to standard output or a file, problems to standard error, and the exit status. */
import { Readable } from 'node:stream';
import { outcomeOf, placeOf, problemsOf } from '../src/program/problems.js';
import type { AnalysisRun } from '../src/program/run.js';
import type { Problem } from '../src/project/workspace.js';
import { jsonChunks } from './json.js';
import type { CommandOptions } from './options.js';
import { EXIT, SCHEMA_VERSION } from './status.js';
import { outputFile, writeOutput } from './target/write.js';
import { type Colors, colorsFor, plural, printable } from './terminal.js';

const MAX_SHOWN = 10;

type OutputOptions = Pick<CommandOptions, 'output' | 'quiet'>;

export const outputColors = (options: OutputOptions): Colors =>
  colorsFor(outputFile(options) === undefined ? process.stdout : undefined);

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

/** Every error, and the first few of the rest. */
export function printProblems(problems: readonly Problem[], { quiet }: OutputOptions): void {
  const colors = colorsFor(process.stderr);
  const paint = { error: colors.red, warning: colors.yellow, notice: colors.dim };
  const lines = (quiet ? (['error'] as const) : (['notice', 'warning', 'error'] as const)).flatMap((severity) => {
    const all = problems.filter((problem) => problem.severity === severity);
    const shown = severity === 'error' ? all : all.slice(0, MAX_SHOWN);
    const rest = all.length - shown.length;
    return [
      ...shown.map((one) => `${printable(placeOf(one))}: ${paint[severity](severity)}: ${printable(one.message)}`),
      ...(rest > 0 ? [colors.dim(`and ${plural(rest, `more ${severity}`)}; --format json lists all`)] : []),
    ];
  });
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
