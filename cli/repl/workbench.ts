/** A flowR session with our queries registered, and input that is checked before flowR sees it. */
import { statSync } from 'node:fs';
import { AnalyzerSubjects } from '../../queries/analyzer.js';
import { registerQueries } from '../../queries/index.js';
import type { Query, Subject } from '../../queries/query.js';
import type { RunOptions } from '../../src/analysis/index.js';
import { FlowrSession, type SessionInput } from '../../src/flowr/session.js';
import { causeOf, InputError } from '../../src/project/errors.js';
import { fileText } from '../../src/project/script-text.js';
import { syntaxProblemsOf } from '../../src/project/syntax-problems.js';
import type { Problem } from '../../src/project/workspace.js';

function checkPath(path: string): void {
  let stats;
  try {
    stats = statSync(path);
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}`);
  }
  if (stats.isFile() || stats.isDirectory()) return;
  throw new InputError(`cannot read ${path}: it is neither a file nor a folder`);
}

export class Workbench {
  private constructor(
    readonly session: FlowrSession,
    private readonly subjects: AnalyzerSubjects,
  ) {}

  static async start(options: RunOptions): Promise<Workbench> {
    registerQueries(options);
    return new Workbench(await FlowrSession.start(fileText), new AnalyzerSubjects(options));
  }

  /** Throws an `InputError`. */
  load(input: SessionInput): void {
    for (const path of input.paths ?? []) if (input.sources?.[path] === undefined) checkPath(path);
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
    return { problems, hopeless: problems.length > 0 && !hasValidCode };
  }
}
