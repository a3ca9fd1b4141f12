/** What R's `as.character` makes of constants. */
import { type Constant, type Shape, valuesOf } from '../../../lattice/index.js';

/**
 * `undefined` where R may choose scientific notation, which depends on `scipen` and on whether the number is an
 * integer, or where its versions print different digits.
 */
export function numberText(value: number): string | undefined {
  if (Math.abs(value) >= 1e15 || Number(value.toPrecision(15)) !== value) return undefined;
  const fixed = String(value);
  const scientific = value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
  return !fixed.includes('e') && fixed.length <= scientific.length ? fixed : undefined;
}

export function constantText(value: Constant): string | undefined {
  if (typeof value === 'number') return numberText(value);
  return typeof value === 'string' ? value : value ? 'TRUE' : 'FALSE';
}

/** The items, unless one of them is missing. */
export const allKnown = <T>(items: readonly (T | undefined)[] | undefined): readonly T[] | undefined =>
  items?.includes(undefined) ? undefined : (items as readonly T[] | undefined);

/** The constant contents as strings. */
export function textsOf(shape: Shape | undefined): readonly string[] | undefined {
  if (shape?.kind === 'vector' && shape.element !== 'string' && shape.classes?.length !== 0) return undefined;
  return allKnown(valuesOf(shape)?.map(constantText));
}

export const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);
