/** A flowR session with our queries registered, and input that is checked before flowR sees it. */
import { AnalyzerSubjects } from '../../queries/analyzer.js';
import type { Query, Subject } from '../../queries/query.js';
import { register } from '../../queries/register.js';
import type { RunOptions } from '../../src/program/index.js';
import { FlowrSession, type SessionInput } from '../../src/flowr/session.js';
import { InputError } from '../../src/project/errors.js';
import { FlowrView } from '../../src/project/privacy/flowr-view.js';
import { syntaxProblemsOf } from '../../src/project/syntax-problems.js';
import type { Problem } from '../../src/project/workspace.js';

export class Workbench {
  private constructor(
    readonly session: FlowrSession,
    private readonly subjects: AnalyzerSubjects,
    private readonly view: FlowrView,
  ) {}

  static async start(options: RunOptions): Promise<Workbench> {
    const subjects = new AnalyzerSubjects(() => Promise.resolve(options));
    register(subjects);
    const view = await FlowrView.create(options);
    return new Workbench(await FlowrSession.start(view), subjects, view);
  }

  /** Throws an `InputError`. */
  load(input: SessionInput): void {
    this.view.enter(input);
    this.session.load(input);
    if (!this.session.hasInput) throw new InputError(`found no R scripts in ${input.paths?.join(', ') ?? 'the input'}`);
  }

  subject({ needsContexts }: Query): Promise<Subject> {
    return this.subjects.of(this.session.analyzer, needsContexts);
  }

  /** `hopeless`: no statement of the input is valid R. */
  async syntaxErrors(): Promise<{ readonly problems: Problem[]; readonly hopeless: boolean }> {
    const scripts = await this.session.scripts();
    const problems = scripts.flatMap(syntaxProblemsOf);
    const hasValidCode = scripts.some(({ body }) => body.some(({ kind }) => kind !== 'broken'));
    return { problems: [...this.view.problems, ...problems], hopeless: problems.length > 0 && !hasValidCode };
  }
}
