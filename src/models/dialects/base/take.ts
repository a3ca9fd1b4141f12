/** Taking items by position. */
import {
  CALL_DROPS_ROWS,
  constants,
  type Interval,
  isKind,
  listOf,
  type Matrix,
  NO_SOURCES,
  NULL,
  type Shape,
  source as sourceOf,
  uniteSources,
  WHOLE,
  withRowsChosenBy,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { sizedBy, someMembers, telling } from '../../operations/members.js';
import { argument, sourcesOf } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { cellsOf, itemOf } from '../../shared/items.js';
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
  return { ...source, dims, rowNames: undefined, classes: isClassless(source) ? [] : undefined };
}

/** For a row that gives some items or rows of the value in a formal, `byCells` or by their positions. */
export const someItems = (call: Call, formal: string, result: Shape, byCells: boolean): Shape =>
  telling(call, result, () => {
    const value = argument(call, formal);
    const by = uniteSources([sourceOf(CALL_DROPS_ROWS, WHOLE), byCells ? sourcesOf(value) : NO_SOURCES]);
    if (value.shape.kind === 'list') return byCells ? undefined : sizedBy(someMembers(value), [value]);
    return value.shape.kind === 'unknown' || isKind(value.shape, 'vector', 'matrix')
      ? withRowsChosenBy(value.from, by)
      : undefined;
  });
