/** What the functions that make factors share. */
import { type Shape, vector } from '../../../../lattice/index.js';
import { cellCount, type Transfer } from '../../shared/cells.js';

/** A factor with one item per cell of `x`, of which nothing else is known. */
export const factorAlong: Transfer = (x) => vector('factor', cellCount(x));

/** The same items under other levels. */
export function relevelled(x: Shape): Shape {
  return vector('factor', cellCount(x), {
    classes: x.kind === 'vector' && x.element === 'factor' ? x.classes : undefined,
  });
}
