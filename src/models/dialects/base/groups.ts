/** What the functions that work group by group share. */
import {
  unknown,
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
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { partOf, assumeAtomic } from '../../shared/items.js';

export const summarise = (call: Call, group: Shape): Shape =>
  call.repeatedly(() => call.invoke(call.shape('FUN'), [{ shape: group }, ...call.dots]));

export const groupOf = (column: Shape): Shape =>
  mapOptions(assumeAtomic(column), (option) =>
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

export function countsOfRank(rank: Interval, classes: Names): Shape {
  const count = exactCount(rank);
  const cells = matrix('number', count ? new Array<Interval>(count).fill(ANY_COUNT) : null, { classes });
  return join(rank[0] <= 1 ? vector('number', ANY_COUNT, { classes }) : UNREACHABLE, rank[1] > 1 ? cells : UNREACHABLE);
}
