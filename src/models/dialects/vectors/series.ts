/** What the packages for time series share. */
import { ANY_COUNT, join, matrix, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { isClassless, NONE } from '../../shared/cells.js';

/** The same variables over other times. */
export function otherTimes(x: Shape, call: Call): Shape {
  if (x.kind === 'vector') return vector(x.element, ANY_COUNT, { classes: isClassless(x) ? NONE : x.classes });
  if (x.kind !== 'matrix') return call.unknown();
  const columns = x.dims?.[1] ?? ANY_COUNT;
  return matrix(x.element, [ANY_COUNT, columns], {
    classes: x.classes,
    columnNames: x.columnNames?.length ? x.columnNames : undefined,
  });
}
export const ANY_SERIES = join(vector('any'), matrix('any'));
