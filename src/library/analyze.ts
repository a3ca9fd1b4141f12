/** The library's view of an analysis: plain data and public shapes, with paths as users see them. */
import { type PublicShape, toPublic } from '../../lattice/index.js';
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
  InputError,
  resolveCriterion,
  resolveStatement,
  runAnalysis,
  shapeBefore,
  shapeOfNode,
  toBinding,
} from '../program/index.js';
import { diagnose, type Diagnostic, type Verdict, verdictsOf } from '../checks/index.js';
import { silenceFlowr } from '../flowr/log.js';
import type { NodeId } from '../flowr/syntax.js';
import { accessNamedBy } from '../flowr/walk.js';
import type { ResultSelector } from '../lineage/selector.js';
import { type Slice, sliceOf } from '../lineage/slice/index.js';
import { inventoryLoops, type LoopReport } from '../loops/index.js';
import type { Problem } from '../project/workspace.js';
import { type Pipeline, recognize } from '../recognizer/index.js';
import { type ContextShape, contextsOf } from './contexts.js';
import { explain, type Explanation } from './explain.js';
import { type FunctionOptions, type FunctionReport, functionReports } from './functions.js';
import { type CallGraph, type DefUseEdge, publicCallGraph, publicDefUse } from './graphs.js';
import { type AnalyzeOptions, toRunOptions } from './options.js';
import type { Numbered } from './place.js';
import { type Lineage, lineageOf, type LineageOptions } from '../lineage/index.js';
import { type Audit, auditOf } from '../audit/index.js';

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
  /** What a name holds just before the statement at `at` runs, whether or not it is spelt there. */
  bindingShape(name: string, at: Criterion): PublicShape;
  /** The parts of `shapeAt` for each chain of calls that leads there. Empty outside functions. */
  shapesByCall(criterion: Criterion): ContextShape[];
  /** The definitions and calls that led to a shape, and for an `unknown`, where it arose. */
  explain(criterion: Criterion): Explanation;
  /** The definitions that a use can read; for a definition, itself. */
  definitionsOf(criterion: Criterion): Binding[];
  pipeline(options?: PipelineOptions): Pipeline;
  /** What `check` finds. */
  diagnostics(): Diagnostic[];
  /** For each entry script, where it first fails, or how much of it was checked without finding a failure. */
  verdicts(): Verdict[];
  /** The raw columns and sample restrictions behind each result. */
  lineage(options?: LineageOptions): Lineage;
  /** One R script that makes only this result: a written file's path, or a criterion. */
  slice(result: ResultSelector): Slice;
  /** What the project needs, lacks and makes. */
  audit(): Audit;
  /** What `@loop-carriers` answers. */
  loops(): LoopReport[];
  /** What each function of the source does with its arguments, and what it does itself. */
  functions(options?: FunctionOptions): FunctionReport[];
  /** Which script or function calls which function of the source. */
  callGraph(): CallGraph;
  /** Every definition with each of its uses. For code that no run evaluates, it runs flowR's dataflow analysis. */
  defUse(): Promise<DefUseEdge[]>;
}

function viewOf(run: AnalysisRun): Analysis {
  const subject: Numbered<NodeId> = { run, idOf: ({ id }) => id };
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
    bindingShape(name, at) {
      if (typeof name !== 'string' || name === '') throw new InputError('`bindingShape` needs a name, as a string');
      return toPublic(shapeBefore(run, resolveStatement(run, at, name), name));
    },
    shapesByCall(criterion) {
      const node = resolveCriterion(run, criterion);
      return contextsOf(subject, node, definitionAt(run, node));
    },
    explain(criterion) {
      const node = resolveCriterion(run, criterion);
      return explain(subject, definitionAt(run, node) ?? accessNamedBy(node) ?? node, shapeOfNode(run, node));
    },
    functions: (options) => functionReports(subject, options),
    definitionsOf(criterion) {
      const node = resolveCriterion(run, criterion);
      const own = definitionAt(run, node);
      return (own ? [own] : run.facts.originsOf(node)).map((definition) => toBinding(run, definition));
    },
    diagnostics: () => diagnose(run),
    verdicts: () => verdictsOf(run),
    lineage: (options) => lineageOf(run, options),
    slice: (result) => sliceOf(run, result),
    audit: () => auditOf(run),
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
  return viewOf(await runAnalysis(input, { ...(await toRunOptions(options)), keepContexts: true, keepStates: true }));
}
