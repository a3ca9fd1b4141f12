/** The library's view of an analysis: plain data and public shapes, with paths as users see them. */
import { type PublicShape, toPublic } from '../../lattice/index.js';
import type { UserModels } from '../program/config/config.js';
import { checkConfig } from '../program/config/load.js';
import {
  type AnalysisInput,
  type AnalysisRun,
  type Binding,
  bindingsOf,
  type Coverage,
  coverageOf,
  type Criterion,
  definitionAt,
  outcomeOf,
  problemsOf,
  resolveCriterion,
  runAnalysis,
  type RunOptions,
  shapeOfNode,
  toBinding,
} from '../program/index.js';
import { diagnose, type Diagnostic } from '../checks/index.js';
import { silenceFlowr } from '../flowr/log.js';
import { inventoryLoops, type LoopReport } from '../loops/index.js';
import type { Problem } from '../project/workspace.js';
import { type Pipeline, recognize } from '../recognizer/index.js';
import { type CallGraph, type DefUseEdge, publicCallGraph, publicDefUse } from './graphs.js';

export interface AnalyzeOptions extends Pick<RunOptions, 'cwd' | 'root' | 'workdir' | 'readData' | 'onProgress'> {
  /** The configuration file. Default: shapeflow.config.json at the root, if it is there. `false`: none. */
  readonly config?: string | false;
  /** What the functions of your own packages do, on top of the configuration file's. */
  readonly models?: UserModels;
  /** Functions, as `name` or `package::name`, whose parameter bag counts as data. */
  readonly paramBagConsumers?: readonly string[];
}

export interface PipelineOptions extends Pick<AnalyzeOptions, 'paramBagConsumers'> {
  /** Keep only the steps that lead to these names. */
  readonly leadingTo?: readonly Criterion[];
}

/** The methods that take a criterion throw an `InputError` if it names nothing. */
export interface Analysis {
  /** `partial`: a file failed to parse or passed a limit. `failed`: every file did. */
  readonly status: 'done' | 'partial' | 'failed';
  readonly problems: readonly Problem[];
  /** The scripts that start a run, in order. */
  readonly entries: readonly string[];
  /** Every definition, by script and position. */
  readonly bindings: readonly Binding[];
  readonly coverage: Coverage;
  /** What a definition binds, or what any other expression evaluates to. */
  shapeAt(criterion: Criterion): PublicShape;
  /** The definitions that a use can read; for a definition, itself. */
  definitionsOf(criterion: Criterion): Binding[];
  pipeline(options?: PipelineOptions): Pipeline;
  /** What `check` finds. */
  diagnostics(): Diagnostic[];
  /** What `@loop-carriers` answers. */
  loops(): LoopReport[];
  /** Which script or function calls which function of the source. */
  callGraph(): CallGraph;
  /** Every definition with each of its uses. It runs flowR's dataflow analysis, which is slow on long files. */
  defUse(): Promise<DefUseEdge[]>;
}

function viewOf(run: AnalysisRun): Analysis {
  let bindings: Binding[] | undefined;
  return {
    status: outcomeOf(run),
    problems: problemsOf(run),
    entries: run.entries.map(({ path }) => run.displayPath(path)),
    coverage: coverageOf(run),
    get bindings() {
      return (bindings ??= bindingsOf(run));
    },
    shapeAt: (criterion) => toPublic(shapeOfNode(run, resolveCriterion(run, criterion))),
    definitionsOf(criterion) {
      const node = resolveCriterion(run, criterion);
      const own = definitionAt(run, node);
      return (own ? [own] : run.facts.originsOf(node)).map((definition) => toBinding(run, definition));
    },
    diagnostics: () => diagnose(run),
    loops: () => inventoryLoops(run).map(({ report }) => report),
    callGraph: () => publicCallGraph(run),
    defUse: () => publicDefUse(run),
    pipeline: ({ paramBagConsumers, leadingTo } = {}) =>
      recognize(run, { paramBagConsumers, leadingTo: leadingTo?.map((criterion) => resolveCriterion(run, criterion)) }),
  };
}

/**
 * Analyses R code without running it. Rejects with an `InputError` for a path that is not there or an invalid
 * configuration; a script that cannot be parsed is one of the result's `problems`.
 */
export async function analyze(input: AnalysisInput, options: AnalyzeOptions = {}): Promise<Analysis> {
  silenceFlowr();
  const { config: configFile, models, paramBagConsumers, ...rest } = options;
  const config = (models ?? paramBagConsumers) && (await checkConfig({ models, paramBagConsumers }, 'the options'));
  return viewOf(await runAnalysis(input, { ...rest, configFile, config }));
}
