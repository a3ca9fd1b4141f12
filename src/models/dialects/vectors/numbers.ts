/** Functions of recycled numbers. */
import { exactCount, join, lengthOf, matrix, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import {
  cellCount,
  isCells,
  isPlainNumeric,
  mathOn,
  NONE,
  numberFrom,
  recycled,
  type Transfer,
} from '../../shared/cells.js';

/** A function of several recycled numbers, which takes its dimensions from one of them. */
export function recycledNumbers(_: Shape, call: Call): Shape {
  const parts = call.args.filter((arg) => !arg.empty).map((arg) => arg.shape);
  if (parts.some((part) => part.kind === 'object')) return call.unknown();
  const classes = parts.every(isPlainNumeric) ? NONE : undefined;
  const dated = parts.some((part) => isCells(part) && part.element === 'date');
  const element = dated ? 'any' : call.name === 'atan2' ? numberFrom(...parts) : 'number';
  const flattened = vector(element, recycled(parts.map(cellCount)), { classes });
  const arrays = parts.filter((part) => part.kind !== 'vector');
  if (arrays.length === 0) return flattened;
  const [first] = parts;
  const leads = first?.kind === 'matrix' && parts.slice(1).every((part) => exactCount(cellCount(part)) === 1);
  if (leads && lengthOf(first)[1] > 0) return matrix(element, first.dims ?? null, { classes });
  return join(flattened, matrix(element, null, { classes }));
}

/** Arithmetic on the cells of `x`, which keeps its names, dimensions and class. */
export const arithmeticOn: Transfer = (x, call) => mathOn(x, call);
