/** The library. docs/reference/library.md is its manual. */
export * from '../lattice/entry.js';
export type { Config, UserModel, UserModels, UserOperation, UserStep } from './program/config/config.js';
export type { AnalysisInput, Binding, Coverage, Criterion, Position, Progress, SourceRange } from './program/index.js';
export { InputError } from './program/index.js';
export { type Diagnostic, type Failure, type Fix, newFindings, type RuleName, type Verdict } from './checks/index.js';
export type * from './audit/audit.js';
export type { LineageOptions } from './lineage/index.js';
export type * from './lineage/lineage.js';
export type { Slice } from './lineage/slice/index.js';
export type { LoopPattern, LoopReport, Promotion, VariableClass } from './loops/index.js';
export { type Analysis, analyze, type PipelineOptions } from './library/analyze.js';
export { diff, type DiffOptions } from './library/diff.js';
export type * from './changes/changes.js';
export type { ContextShape } from './library/contexts.js';
export type { Explanation, ExplanationStep } from './library/explain.js';
export type {
  ArgumentRole,
  FormalReport,
  FunctionOptions,
  FunctionProperty,
  FunctionReport,
} from './library/functions.js';
export type { AnalyzeOptions } from './library/options.js';
export type { Caller, CallGraph, DefUseEdge } from './library/graphs.js';
export type { Place } from './library/place.js';
export type { Problem } from './project/workspace.js';
export { stepGraph, type StepGraph } from './recognizer/index.js';
export type * from './recognizer/pipeline.js';
