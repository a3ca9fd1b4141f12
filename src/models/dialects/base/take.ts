/** Taking items by position. */
import { constants, type Interval, listOf, type Matrix, NULL, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { cellsOf, isPlain, itemOf } from '../../shared/items.js';
import { indexesItself } from './failures.js';
import { partOfList, partOfVector } from './read-part.js';
import { type Subscript, subscriptOf } from './subscript.js';

export const positions = (values: readonly number[]): Subscript => subscriptOf({ shape: constants(values, 'number') });

export const somePositions = (length: Interval): Subscript => ({
  kind: 'number',
  length,
  positive: true,
  matrix: false,
});

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

/** Items that all exist, so that a list gains no NULL. */
export function take(call: Call, source: Shape, index: Subscript): Shape {
  if (source.kind === 'vector') return partOfVector(source, index);
  if (source.kind === 'list')
    return index.values && source.fields.exact ? partOfList(source, index) : listOf(itemOf(source), index.length);
  if (source.kind === 'matrix' && !indexesItself(source)) return cellsOf(source, index.length);
  return source.kind === 'null' ? NULL : call.unknown();
}

export function withRowsOf(source: Matrix, rows: Interval): Shape {
  const dims = source.dims && [rows, ...source.dims.slice(1)];
  return { ...source, dims, rowNames: undefined, classes: isPlain(source) ? [] : undefined };
}
