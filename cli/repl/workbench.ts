/** A flowR session with our queries registered, and input that is checked before flowR sees it. */
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { AnalyzerSubjects } from '../../queries/analyzer.js';
import type { Query, Subject } from '../../queries/query.js';
import { register } from '../../queries/register.js';
import { type AnalysisRun, runAnalysis, type RunOptions } from '../../src/program/index.js';
import { FlowrSession, type SessionInput } from '../../src/flowr/session.js';
import { InputError } from '../../src/project/errors.js';
import { attempt } from '../../src/project/file-tree.js';
import { FlowrView } from '../../src/project/privacy/flowr-view.js';
import { CONFIG_FILE } from '../../src/project/root.js';
import { syntaxProblemsOf } from '../../src/project/syntax-problems.js';
import type { Problem } from '../../src/project/workspace.js';

export const NO_CODE = 'no code given yet; add R code or file://PATH';

/** Changes when a file of the analysis is edited, or one is added beside it. */
function stampOf({ facts, workspace, problems }: AnalysisRun, configFile: RunOptions['configFile']): string {
  const files = [
    ...facts.scripts.map(({ path }) => path),
    ...problems.map(({ file }) => file),
    ...facts.files.flatMap(({ location }) =>
      location?.status === 'found' || location?.status === 'missing' ? location.path : [],
    ),
    typeof configFile === 'string' ? configFile : `${workspace.root}/${CONFIG_FILE}`,
  ];
  const paths = new Set(files.flatMap((file) => [file, dirname(file)]));
  return [...paths].map((path) => attempt(() => statSync(path).ctimeMs)).join();
}

export class Workbench {
  private input?: SessionInput;
  private analysed?: { readonly run: AnalysisRun; readonly stamp: string };

  private constructor(
    readonly session: FlowrSession,
    private readonly subjects: AnalyzerSubjects,
    private readonly view: FlowrView,
    private readonly options: RunOptions,
  ) {}

  static async start(options: RunOptions): Promise<Workbench> {
    const subjects = new AnalyzerSubjects(() => Promise.resolve(options));
    register(subjects);
    const view = new FlowrView(options);
    return new Workbench(await FlowrSession.start(view), subjects, view, options);
  }

  /** Replaces the input. Throws an `InputError`. */
  enter(input: SessionInput): void {
    this.view.enter(input);
    this.session.load(input);
    [this.input, this.analysed] = [input, undefined];
  }

  /** The same, for flowR, which passes over some of a folder's scripts. */
  load(input: SessionInput): void {
    this.enter(input);
    if (!this.session.hasInput) throw new InputError(`found no R scripts in ${input.paths?.join(', ') ?? 'the input'}`);
  }

  get hasInput(): boolean {
    return this.input !== undefined;
  }

  /** The latest analysis of the input, if there is one yet. */
  get lastRun(): AnalysisRun | undefined {
    return this.analysed?.run;
  }

  /** The input as the commands analyse it, made anew once its files have changed. Throws an `InputError`. */
  async analysis(): Promise<AnalysisRun> {
    const { input, analysed, options } = this;
    if (!input) throw new InputError(NO_CODE);
    if (analysed) {
      if (analysed.stamp === stampOf(analysed.run, options.configFile)) return analysed.run;
      this.enter(input);
    }
    const run = await runAnalysis(input, { ...options, keepLoops: false, keepStates: true, keepContexts: true });
    this.analysed = { run, stamp: stampOf(run, options.configFile) };
    return run;
  }

  subject({ needsContexts }: Query): Promise<Subject> {
    return this.subjects.of(this.session.analyzer, needsContexts);
  }

  /** `hopeless`: no statement of the input is valid R. */
  syntaxErrors(): { readonly problems: Problem[]; readonly hopeless: boolean } {
    const scripts = this.session.scripts();
    const problems = scripts.flatMap(syntaxProblemsOf);
    const hasValidCode = scripts.some(({ body }) => body.some(({ kind }) => kind !== 'broken'));
    return { problems: [...this.view.problems, ...problems], hopeless: problems.length > 0 && !hasValidCode };
  }
}
