/** `shapeflow/queries`: shapeflow as a plug-in for flowR. */
import type { Analyzer } from '../src/flowr/plugin.js';
import { type AnalyzeOptions, toRunOptions } from '../src/library/options.js';
import { AnalyzerSubjects } from './analyzer.js';
import { register } from './register.js';
import type { QueryRequest, QueryResults, QueryType } from './types.js';

export type * from './types.js';

export type QueryOptions = Omit<AnalyzeOptions, 'cwd' | 'onProgress'>;

/** Makes every `FlowrAnalyzer` of this process answer shapeflow's queries. A later call replaces the options. */
export function registerQueries(options: QueryOptions = {}): void {
  register(new AnalyzerSubjects(() => toRunOptions(options)));
}

/** `analyzer.query` with the types of shapeflow's queries, for which flowR's closed union has no room. */
export function ask<Type extends QueryType>(
  analyzer: Pick<Analyzer, 'query'>,
  requests: readonly (QueryRequest & { readonly type: Type })[],
): Promise<QueryResults<Type>> {
  const answer: Promise<unknown> = analyzer.query(requests as never);
  return answer as Promise<QueryResults<Type>>;
}
