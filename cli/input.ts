/** From a command line to a finished analysis. */
import { type AnalysisRun, InputError, runAnalysis, type RunOptions } from '../src/program/index.js';
import { decodeText } from '../src/project/decode.js';
import type { InputParts } from '../src/project/input.js';
import { checkBytes } from '../src/project/size.js';
import { retuneForSize, tuneEngine } from './engine-flags.js';
import { type CommandOptions, type ProjectOptions, replacementsOf } from './options.js';
import { enterPhase } from './phases.js';
import { ProgressLine } from './progress.js';
import type { TargetOptions } from './target/guard.js';

export const STDIN_NAME = '<stdin>';

/** The formats that are made for other people and other machines. */
const PASSED_ON = new Set(['html', 'sarif', 'mermaid', 'dot', 'markdown']);

export async function readStdin(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    checkBytes((size += chunk.length));
  }
  return Buffer.concat(chunks);
}

export async function readInput(paths: readonly string[], code: string | undefined): Promise<InputParts> {
  if (paths.length === 0 && code === undefined) {
    throw new InputError('nothing to analyse: give a script, a folder, - for standard input, or -e CODE');
  }
  const sources = paths.includes('-') ? { [STDIN_NAME]: decodeText(await readStdin()) } : undefined;
  return { paths: paths.map((path) => (path === '-' ? STDIN_NAME : path)), sources, code };
}

export const runOptionsOf = ({ workdir, root, data, config }: ProjectOptions): RunOptions => ({
  cwd: process.cwd(),
  workdir,
  root,
  readData: data !== false,
  replaceData: replacementsOf(data),
  configFile: config,
});

/** Refuses an `-o` that names a file which the analysed code reads. */
export async function guardOutput(options: TargetOptions, run: AnalysisRun): Promise<AnalysisRun> {
  if (options.output !== undefined) (await import('./target/read-by-code.js')).guardReadFiles(options, run);
  return run;
}

export async function analyseInput(
  paths: readonly string[],
  options: CommandOptions,
  extra: RunOptions = {},
): Promise<AnalysisRun> {
  const input = await readInput(paths, options.eval);
  const progress = new ProgressLine();
  tuneEngine();
  try {
    const run = await runAnalysis(input, {
      ...runOptionsOf(options),
      keepLoops: false,
      portablePaths: PASSED_ON.has(options.format),
      ...extra,
      onProgress: ({ phase, file, done, total }) => {
        enterPhase(phase);
        retuneForSize();
        progress.show(`${phase} ${done + 1}/${total} ${file}`);
      },
    });
    return await guardOutput(options, run);
  } finally {
    progress.clear();
    enterPhase('reporting');
  }
}
