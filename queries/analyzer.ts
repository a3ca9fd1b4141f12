/** Analyses the code of a flowR analyzer, once for all queries. */
import { InputError, runAnalysis, type RunOptions } from '../src/program/index.js';
import { AnalyzerIds } from '../src/flowr/analyzer-ids.js';
import { type Analyzer, inputOf } from '../src/flowr/plugin.js';
import { type AnalyzerSubject, analyzerSubject } from './subject.js';

export class AnalyzerSubjects {
  /** An analysis lasts as long as the AST that its ids belong to. */
  private readonly known = new WeakMap<object, { keepContexts: boolean; subject: Promise<AnalyzerSubject> }>();

  constructor(private readonly options: () => Promise<RunOptions>) {}

  async of(analyzer: Analyzer, keepContexts = false): Promise<AnalyzerSubject> {
    if (inputOf(analyzer).paths.length === 0) throw new InputError('the analyzer has no code: call addRequest first');
    // Where flowR cannot read the input, our own attempt gives the clearer message.
    const ast = await analyzer.normalize().catch(() => undefined);
    const known = ast && this.known.get(ast);
    if (known && (known.keepContexts || !keepContexts)) return known.subject;
    const subject = this.analyse(analyzer, keepContexts);
    if (ast) this.known.set(ast, { keepContexts, subject });
    return subject;
  }

  private async analyse(analyzer: Analyzer, keepContexts: boolean): Promise<AnalyzerSubject> {
    const { paths, sources, readsDisk } = inputOf(analyzer);
    const cwd = readsDisk ? process.cwd() : undefined;
    const run = await runAnalysis({ paths, sources }, { ...(await this.options()), cwd, keepContexts });
    return analyzerSubject(run, await AnalyzerIds.create(analyzer, paths, run.facts.scripts));
  }
}
