/** Reading and weakening what shapes claim of their data: distinct values, and the names that those have become. */
import { cached } from './cached.js';
import { distinctOfConstants } from './construct.js';
import { type Distinct, inAnyOrder, someOf } from './distinct.js';
import { withOtherNames } from './fields.js';
import { mapInner } from './private-marks.js';
import type { Fields, Shape, Vector } from './shape.js';

/** The values of a vector of strings or numbers, or the labels of a factor. */
export function distinctOf(shape: Shape | undefined): Distinct | undefined {
  if (shape?.kind !== 'vector') return undefined;
  const { element, distinct = distinctOfConstants(shape) } = shape;
  const type = element === 'factor' ? 'string' : element;
  if (type !== 'string' && type !== 'number') return undefined;
  return distinct?.values.every((value) => value === null || typeof value === type) ? distinct : undefined;
}

/** Columns that differ only in their contents go back to one shape, for which a function is run once. */
const bareVectors = new WeakMap<Vector, Vector>();

const bareOf = (source: Vector): Vector =>
  source.distinct || source.strayText
    ? (bareVectors.get(source) ?? { ...source, distinct: undefined, strayText: undefined })
    : source;

function holding(source: Vector, contents: Pick<Vector, 'distinct' | 'strayText'>): Vector {
  const result = { ...source, ...contents };
  bareVectors.set(result, bareOf(source));
  return result;
}

export const withDistinct = <T extends Shape>(shape: T, distinct: Distinct | undefined): T | Vector =>
  shape.kind === 'vector' && distinct !== shape.distinct ? holding(shape, { distinct }) : shape;

export const withStrayText = (shape: Shape, strayText: Vector['strayText']): Shape =>
  shape.kind === 'vector' && strayText ? holding(shape, { strayText }) : shape;

const fieldsTellContents = cached(
  ({ entries, rest, otherNames }: Fields): boolean =>
    otherNames !== undefined || tellsContents(rest) || entries.some(({ shape }) => tellsContents(shape)),
);

function tellsContents(shape: Shape): boolean {
  if (shape.kind === 'vector') return shape.distinct !== undefined || shape.strayText !== undefined;
  if (shape.kind === 'union') return shape.options.some(tellsContents);
  if ('attributes' in shape && fieldsTellContents(shape.attributes)) return true;
  return 'fields' in shape && fieldsTellContents(shape.fields);
}

/** A change to every vector in a shape, at any depth, that keeps the shape's kind. */
function everywhere(change: (source: Vector) => Vector, keepsNames = true): <T extends Shape>(shape: T) => T {
  const changed = cached((shape: Shape): Shape => {
    if (shape.kind === 'vector') return change(shape);
    const inner = mapInner(shape, apply);
    return keepsNames || !('fields' in inner) || !inner.fields.otherNames
      ? inner
      : { ...inner, fields: withOtherNames(inner.fields, undefined) };
  });
  const apply = <T extends Shape>(shape: T): T => (tellsContents(shape) ? (changed(shape) as T) : shape);
  return apply;
}

/** What is left when any cell may have changed. */
export const withOtherValues = everywhere(bareOf, false);

/** What is left when rows may have gone, or rows of NA have come. */
export const withSomeValues = everywhere((source) => withDistinct(source, source.distinct && someOf(source.distinct)));

/** What is left when rows have moved. */
export const withMovedValues = everywhere((source) =>
  withDistinct(source, source.distinct && inAnyOrder(source.distinct)),
);
