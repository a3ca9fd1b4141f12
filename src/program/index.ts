export { InputError } from '../project/errors.js';
export type { AnalysisInput } from '../project/input.js';
export * from './bindings.js';
export * from './coverage.js';
export * from './criteria.js';
export * from './listing.js';
export * from './problems.js';
export * from './run-analysis.js';
export type * from './run.js';
