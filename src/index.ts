/** The library. docs/library.md is its manual. */
export * from '../lattice/entry.js';
export type { Config, UserModel, UserModels, UserStep } from './program/config/config.js';
export type { AnalysisInput, Binding, Coverage, Criterion, Position, Progress } from './program/index.js';
export { InputError } from './program/index.js';
export type { Diagnostic, RuleName } from './checks/index.js';
export type { LoopPattern, LoopReport, Promotion, VariableClass } from './loops/index.js';
export { type Analysis, analyze, type AnalyzeOptions, type PipelineOptions } from './library/analyze.js';
export type { Caller, CallGraph, DefUseEdge, Place } from './library/graphs.js';
export type { Problem } from './project/workspace.js';
export { stepGraph, type StepGraph } from './recognizer/index.js';
export type * from './recognizer/pipeline.js';
