import { runAnalysis } from '../../src/program/index.js';
import { type Pipeline, recognize, type RecognizerOptions, type Step } from '../../src/recognizer/index.js';
import { layOut } from '../project/folder.js';

/** The pipeline of main.R, or of the whole folder where there is none. */
export async function pipelineOf(program: string | Record<string, string>, options: RecognizerOptions = {}) {
  const files = typeof program === 'string' ? { 'main.R': program } : program;
  const cwd = layOut(files);
  const run = await runAnalysis('main.R' in files ? 'main.R' : '.', { cwd, root: cwd });
  const failure = run.problems.find(({ severity }) => severity === 'error');
  if (failure) throw new Error(failure.message);
  return recognize(run, options);
}

const verb = ({ kind }: Step) => kind.replace(/^(data|model|webr)-/, '');

/** The steps' kinds; `?` marks an assumed one. */
export const verbs = (steps: readonly Step[]) =>
  steps.map((step) => verb(step) + (step.evidence === 'assumed' ? '?' : '')).join(' ');

export const onLine = ({ steps }: Pipeline, line: number) =>
  steps.filter((step) => step.line === line && step.file === 'main.R');

/** Each edge as `1>2 x`, by lines; a file's name is given where it is not main.R. */
export function arrows(pipeline: Pipeline, edges = pipeline.edges) {
  const places = new Map(
    pipeline.steps.map(({ id, file, line }) => [id, file === 'main.R' ? line : `${file}:${line}`]),
  );
  return edges.map(({ from, to, binding }) => `${places.get(from)}>${places.get(to)} ${binding ?? ''}`.trim());
}
