import { bindingShape } from './binding-shape/index.js';
import { columnLineage } from './column-lineage/index.js';
import { inspectFnProps } from './inspect-fn-props/index.js';
import { loopCarriers } from './loop-carriers/index.js';
import { pipeline } from './pipeline/index.js';
import type { Query } from './query.js';

export const QUERIES: readonly Query[] = [bindingShape, pipeline, inspectFnProps, loopCarriers, columnLineage];

export const queryOfType = (type: unknown): Query | undefined => QUERIES.find((query) => query.type === type);
