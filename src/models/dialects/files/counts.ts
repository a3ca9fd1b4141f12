/** Numbers of lines and rows that a reader is given. */
import { numberOf, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';

/** Readers round a fraction each in their own way, so it is not known. */
export function wholeNumberOf(shape: Shape): number | undefined {
  const value = numberOf(shape);
  return Number.isInteger(value) ? value : undefined;
}

export const lineCount = (call: Call, formal: string, otherwise?: number): number | undefined =>
  call.has(formal) ? wholeNumberOf(call.shape(formal)) : otherwise;
