// What the declarations must accept and refuse. scripts/check-package.mjs compiles it against the installed package.
import type { Step } from 'shapeflow';
import { isDatasetShaped, isListShaped, isScalarShaped, isVectorShaped, type Shape } from 'shapeflow/lattice';
import type { BindingShapeResult, QueryRequest, QueryResults } from 'shapeflow/queries';

export function narrowed(shape: Shape | undefined): unknown {
  if (isDatasetShaped(shape))
    return shape.kind === 'union' ? shape.options.map(({ columns }) => columns) : shape.columns;
  if (isListShaped(shape) && shape.kind !== 'union') return shape.members;
  if (isScalarShaped(shape)) return shape.kind === 'scalar-number' && shape.value;
  // A false answer rules out neither a longer vector nor a union.
  if (shape?.kind === 'vector-opaque') return shape.element;
  if (isVectorShaped(shape) && shape.kind !== 'union') return shape.values;
  return shape?.kind === 'union' && shape.options;
}

export function params(step: Step): readonly string[] | string | undefined {
  if (step.kind === 'data-join') return step.params.by?.map((key) => key.toUpperCase());
  if (step.kind === 'model-fit') return step.params.formula?.toUpperCase();
  // @ts-expect-error The keys of a sort are a list.
  if (step.kind === 'data-sort') return step.params.by?.toUpperCase();
  return String(step.params.ownKey);
}

export const requests: QueryRequest[] = [
  { type: 'binding-shape', filter: ['1@x'], explain: true },
  { type: 'inspect-fn-props', only: 'function' },
  // @ts-expect-error That field is another query's.
  { type: 'pipeline', explain: true },
];

export const kinds = ({ bindings = [] }: BindingShapeResult): string[] => bindings.map(({ shape }) => shape.kind);
export const loops = (results: QueryResults<'loop-carriers'>): number | undefined =>
  results['loop-carriers'].loops?.length;
