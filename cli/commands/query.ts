import { queryOfType } from '../../queries/catalog.js';
import { parseQueryLine } from '../../queries/line.js';
import { ownSubject } from '../../queries/subject.js';
import { InputError, runAnalysis } from '../../src/program/index.js';
import type { Request } from '../../src/flowr/session.js';
import { analyseInput, guardOutput, readInput, runOptionsOf } from '../input.js';
import type { CommandOptions } from '../options.js';
import { outputColors, printProblems, writeResult } from '../output.js';
import { answerAll, needsFlowr, type Outcome, requestsOf } from '../repl/requests.js';
import { safeText } from '../repl/safe-text.js';
import type { Workbench } from '../repl/workbench.js';
import { EXIT } from '../status.js';
import { targetAtRisk } from '../target/guard.js';
import { printable } from '../terminal.js';

type Options = CommandOptions<'text' | 'json'>;

async function answerAlone(requests: readonly Request[], paths: readonly string[], options: Options): Promise<Outcome> {
  const keepContexts = requests.some(({ type }) => queryOfType(type)?.needsContexts);
  const run = await analyseInput(paths, options, { keepContexts, keepLoops: true });
  const { bold } = outputColors(options);
  const subject = Promise.resolve(ownSubject(run));
  return answerAll(requests, { ...options, bold, session: undefined, subject: () => subject });
}

async function answerWithFlowr(
  workbench: Workbench,
  requests: readonly Request[],
  paths: readonly string[],
  options: Options,
): Promise<Outcome> {
  const input = requests.some(({ type }) => type !== 'config') ? await readInput(paths, options.eval) : undefined;
  if (input) workbench.load(input);
  // Only our own analysis tells which files the code reads.
  if (input && targetAtRisk(options)) await guardOutput(options, await runAnalysis(input, runOptionsOf(options)));
  const { problems, hopeless } = input ? workbench.syntaxErrors() : { problems: [], hopeless: false };
  if (hopeless) return { text: '', errors: ['nothing could be analysed'], problems };
  const { session } = workbench;
  const { bold } = outputColors(options);
  const outcome = await answerAll(requests, {
    ...options,
    bold,
    session,
    subject: (query) => workbench.subject(query),
  });
  return outcome.problems.length > 0 ? outcome : { ...outcome, problems };
}

export async function run(query: string, paths: readonly string[], options: Options): Promise<void> {
  const line = parseQueryLine(query);
  const workbench = needsFlowr(line)
    ? await (await import('../repl/workbench.js')).Workbench.start(runOptionsOf(options))
    : undefined;
  const complain = (message: string): void => void process.stderr.write(`shapeflow: ${safeText(message, false)}\n`);
  const { requests, code } = requestsOf(line, workbench?.session, { stdout: complain, stderr: complain });
  if (code !== '')
    throw new InputError(`unexpected \`${code}\` after the query; give code with -e, and a file as a path`);
  if (requests.length === 0) throw new InputError(`\`${query}\` is no complete query`);

  const { text, errors, problems } = await (workbench
    ? answerWithFlowr(workbench, requests, paths, options)
    : answerAlone(requests, paths, options));
  printProblems(problems, options);
  for (const error of errors) complain(printable(error));
  if (text !== '') writeResult(safeText(text, outputColors(options).isColorSupported), options);
  const partial = problems.some(({ severity }) => severity === 'error');
  process.exitCode = errors.length > 0 ? EXIT.failed : partial ? EXIT.partial : EXIT.done;
}
