/** Values from formats that nest, such as JSON. Any column of a table made of one may be a table or a matrix. */
import {
  ANY_DATASET,
  type Dataset,
  mapFields,
  mapOptions,
  openDataset,
  type Shape,
  unknown,
} from '../../../lattice/index.js';
import { isBare } from './items.js';

/** Its parts, and what a model cannot tell of it, keep this reason. */
export const NESTED = unknown('a value from JSON or YAML, whose layout is not known');

export function holdsNested(shape: Shape | undefined): boolean {
  if (shape?.kind === 'unknown') return shape.reason === NESTED.reason;
  if (shape?.kind === 'union') return shape.options.some(holdsNested);
  if (shape?.kind === 'dataset') return holdsNested(shape.fields.rest);
  return shape?.kind === 'list' && (holdsNested(shape.fields.rest) || holdsNested(shape.fields.entries[0]?.shape));
}

/** The result of a call, without the claim that columns which were never seen are vectors, if an argument nests. */
export function withNestedColumns(result: Shape, args: readonly { readonly value?: Shape }[]): Shape {
  if (result.kind !== 'dataset' && result.kind !== 'union') return result;
  if (!args.some(({ value }) => holdsNested(value))) return result;
  const opened = (table: Dataset): Dataset => ({
    ...table,
    fields: mapFields(table.fields, (column) => (isBare(column) || column.kind === 'unknown' ? NESTED : column)),
  });
  return mapOptions(result, (option) => (option.kind === 'dataset' ? opened(option) : option));
}

/** A table of which nothing is known, made of this value. */
export const anyTableFrom = (value: Shape): Dataset =>
  holdsNested(value) ? openDataset([], ANY_DATASET, NESTED) : ANY_DATASET;
