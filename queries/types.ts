/** The requests and results of shapeflow's queries. */
import type { Lineage } from '../src/lineage/lineage.js';
import type { Pipeline } from '../src/recognizer/pipeline.js';
import type { AnswerFrame } from './answer.js';
import type { BindingAnswer } from './binding-shape/executor.js';
import type { BindingShapeRequest } from './binding-shape/schema.js';
import type { FnPropsResult } from './inspect-fn-props/executor.js';
import type { FnPropsRequest } from './inspect-fn-props/schema.js';
import type { LoopAnswer } from './loop-carriers/executor.js';
import type { BaseRequest } from './query.js';

export type { BindingAnswer, LoopAnswer };
export type { Origin } from './binding-shape/executor.js';

interface Catalog {
  'binding-shape': [BindingShapeRequest, { readonly bindings: readonly BindingAnswer[] }];
  pipeline: [BaseRequest, Pipeline];
  'inspect-fn-props': [FnPropsRequest, FnPropsResult];
  'loop-carriers': [BaseRequest, { readonly loops: readonly LoopAnswer[] }];
  'column-lineage': [BaseRequest, Lineage];
}

export type QueryType = keyof Catalog;

export type QueryRequest<Type extends QueryType = QueryType> = {
  [One in Type]: Omit<Catalog[One][0], 'type'> & { readonly type: One };
}[Type];

/** The query's own fields are absent if the request is invalid or nothing could be analysed; `errors` then says why. */
export type QueryResult<Type extends QueryType> = Partial<Catalog[Type][1]> & AnswerFrame;

/** flowR's envelope. */
export type QueryResults<Type extends QueryType = QueryType> = { readonly [One in Type]: QueryResult<One> } & Pick<
  AnswerFrame,
  '.meta'
>;

export type BindingShapeQuery = QueryRequest<'binding-shape'>;
export type BindingShapeResult = QueryResult<'binding-shape'>;
export type PipelineQuery = QueryRequest<'pipeline'>;
export type PipelineResult = QueryResult<'pipeline'>;
export type InspectFnPropsQuery = QueryRequest<'inspect-fn-props'>;
export type InspectFnPropsResult = QueryResult<'inspect-fn-props'>;
export type LoopCarriersQuery = QueryRequest<'loop-carriers'>;
export type LoopCarriersResult = QueryResult<'loop-carriers'>;
export type ColumnLineageQuery = QueryRequest<'column-lineage'>;
export type ColumnLineageResult = QueryResult<'column-lineage'>;
