/** A model may reuse a column's shape for other cells. So a row loses the values of columns unless a trait says more. */
import { cached, type Shape, withMovedValues, withOtherValues, withSomeValues } from '../../lattice/index.js';
import { type Mask } from './call.js';
import type { LibraryFunction } from './model.js';
import { rowHasTrait } from './traits.js';

type Keeping = <T extends Shape>(shape: T) => T;

const asItIs: Keeping = (shape) => shape;

/** What holds of a shape that the row gives, binds, saves or passes to a function. */
export const keptBy = cached((row: LibraryFunction): Keeping => {
  if (row.model.intrinsic !== undefined || rowHasTrait(row, 'tracks values')) return asItIs;
  if (rowHasTrait(row, 'moves values')) return withMovedValues;
  return rowHasTrait(row, 'keeps some values') ? withSomeValues : withOtherValues;
});

/** Code under a mask sees the cells that the row was given, though perhaps only those of a group. */
export function maskedBy(row: LibraryFunction, mask: Mask): Mask {
  if (keptBy(row) === asItIs) return mask;
  const data = mask.data && withSomeValues(mask.data);
  const variables = Object.entries(mask.variables ?? {}).map(([name, shape]) => [name, withSomeValues(shape)] as const);
  const same = data === mask.data && variables.every(([name, shape]) => shape === mask.variables?.[name]);
  return same ? mask : { ...mask, data, variables: mask.variables && Object.fromEntries(variables) };
}
