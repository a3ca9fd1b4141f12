/** Analyses a program that a test holds as text. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type AnalysisRun, runAnalysis, type RunOptions } from '../../src/program/index.js';
import type { Expr, Script } from '../../src/flowr/syntax.js';
import { type Pipeline, recognize } from '../../src/recognizer/index.js';
import type { Program } from './cases.js';

export interface AnalysedProgram {
  readonly program: Program;
  readonly run: AnalysisRun;
  /** The program's R files that parse, by name, whether or not the analysis has run them. */
  readonly scripts: ReadonlyMap<string, Script>;
  /** `file:line`. */
  readonly placeOf: (node: Expr) => string;
  /** The kinds of the `data-*` steps that start at a place, without that prefix. */
  readonly dataStepsAt: (place: string) => string[];
}

/** `folder` holds the program's files. */
function withLookups(program: Program, run: AnalysisRun, folder = run.workspace.root): AnalysedProgram {
  const failure = run.problems.find(({ severity }) => severity === 'error');
  if (failure) throw new Error(`${run.displayPath(failure.file)}:${failure.line ?? 1}: ${failure.message}`);
  const scripts = new Map<string, Script>();
  for (const name of Object.keys(program).filter((file) => /\.r$/i.test(file))) {
    const script = run.workspace.script(path.join(folder, name));
    if (script) scripts.set(name, script);
  }
  const placeOf = (node: Expr): string => `${run.displayPath(node.script.path)}:${node.line}`;
  let pipeline: Pipeline | undefined;
  const dataStepsAt = (place: string): string[] =>
    (pipeline ??= recognize(run)).steps
      .filter(({ file, line, kind }) => `${file}:${line}` === place && kind.startsWith('data-'))
      .map(({ kind }) => kind.slice('data-'.length));
  return { program, run, scripts, placeOf, dataStepsAt };
}

export function layOut(program: Program, root: string): void {
  for (const [name, text] of Object.entries(program)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }
}

/** Lays the files out in a temporary folder. Throws if any part of the program could not be analysed. */
export async function analyseProgram(
  program: Program,
  options: RunOptions = {},
  entry = Object.keys(program).slice(0, 1),
): Promise<AnalysedProgram> {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'shapeflow-case-')));
  try {
    layOut(program, root);
    return withLookups(program, await runAnalysis(entry, { cwd: root, root, workdir: root, ...options }), root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** The same without the disk, for a program that has no data files. */
export const analyseInMemory = async (program: Program, options: RunOptions = {}): Promise<AnalysedProgram> =>
  withLookups(program, await runAnalysis({ paths: Object.keys(program).slice(0, 1), sources: program }, options));
