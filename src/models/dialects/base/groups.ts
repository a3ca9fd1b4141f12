/** What the functions that work group by group share. */
import {
  ANY_COUNT,
  atLeast,
  exactCount,
  type Interval,
  isKind,
  join,
  lengthOf,
  mapOptions,
  matrix,
  type Names,
  ONE,
  type Shape,
  unknown,
  UNREACHABLE,
  vector,
  withoutNull,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { rowCountOf } from '../../shared/columns.js';
import { assumeAtomic, partOf } from '../../shared/items.js';

export const summarise = (call: Call, group: Shape): Shape =>
  call.repeatedly(() => call.invoke(call.shape('FUN'), [{ shape: group }, ...call.dots]));

/** Of NULL there is no group. */
export const groupOf = (column: Shape): Shape =>
  mapOptions(assumeAtomic(column.kind === 'union' ? withoutNull(column) : column), (option) =>
    option.kind === 'vector' ? partOf(option, atLeast(1)) : unknown('a group of rows'),
  );

/** How many factors an index holds. */
export function factorCount(index: Shape): Interval {
  const shape = assumeAtomic(index);
  return isKind(shape, 'vector', 'matrix', 'null')
    ? ONE
    : isKind(shape, 'list', 'dataset')
      ? lengthOf(shape)
      : atLeast(1);
}

/** An array of counts. `margins` has one name for each dimension. */
export function countsOfRank(rank: Interval, classes: Names | undefined, margins?: Names): Shape {
  const count = exactCount(rank);
  const details = { classes, margins: margins?.length === count ? margins : undefined };
  const cells = matrix('number', count ? new Array<Interval>(count).fill(ANY_COUNT) : null, details);
  return join(rank[0] <= 1 ? vector('number', ANY_COUNT, details) : UNREACHABLE, rank[1] > 1 ? cells : UNREACHABLE);
}

/** Whether its bounds show that it may be empty. The counts of no rows lose their margins when they are listed. */
export function mayCountNothing(source: Shape): boolean {
  const [least, most] = rowCountOf(source);
  return least === 0 && most < Infinity;
}
