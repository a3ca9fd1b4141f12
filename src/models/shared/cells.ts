/** The cell-by-cell operations that most vectorised functions come down to. */
import {
  ANY_COUNT,
  anyField,
  type Constant,
  constants,
  datasetWith,
  type Element,
  type Interval,
  intervals,
  join,
  joinAll,
  lengthOf,
  mapFields,
  mapOptions,
  matrix,
  type Matrix,
  type Names,
  NULL,
  ONE,
  type Option,
  optionsOf,
  type Shape,
  UNREACHABLE,
  valuesOf,
  vector,
  type Vector,
  ZERO,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { allKnown } from './text.js';

/** `x` is the argument of the first formal. */
export type Transfer = (x: Shape, call: Call) => Shape;

export type Cells = Vector | Matrix;

export const NONE: Names = [];
export const NUMBERS = vector('number');
export const STRINGS = vector('string');
export const BOOLS = vector('bool');

/** One unnamed value. */
const single = (element: Element): Vector => vector(element, ONE, { names: NONE });
export const NUMBER = single('number');
export const STRING = single('string');
export const BOOL = single('bool');

export const isCells = (shape: Shape): shape is Cells => shape.kind === 'vector' || shape.kind === 'matrix';
export const elementOf = (cells: Cells): Element => (cells.element === 'mixed' ? 'any' : cells.element);
export const isClassless = (cells: Cells): boolean => cells.classes?.length === 0;
export const isNumeric = (cells: Cells): boolean => cells.element === 'number' || cells.element === 'bool';
export const isPlainNumeric = (shape: Shape): boolean => isCells(shape) && isNumeric(shape) && isClassless(shape);

/** Shapes have no type for complex numbers, so any value whose cells are of an open type may hold them. */
export function mayBeComplex(shape: Shape): boolean {
  if (shape.kind === 'union') return optionsOf(shape).some(mayBeComplex);
  if (shape.kind === 'list' || shape.kind === 'dataset') return mayBeComplex(anyField(shape.fields));
  return isCells(shape) ? elementOf(shape) === 'any' : shape.kind === 'unknown';
}

/** The type of a result that is complex if one of these is. */
export const numberFrom = (...operands: Shape[]): Element => (operands.some(mayBeComplex) ? 'any' : 'number');

export const hasClass = (shape: Shape, name: string): boolean =>
  'classes' in shape && (shape.classes?.includes(name) ?? false);

/** It may have methods that the table does not know. */
export const isOpaque = (shape: Shape): boolean =>
  shape.kind === 'unknown' || shape.kind === 'object' || shape.kind === 'model' || shape.kind === 'environment';

/** Runs a transfer on each alternative, for arguments that the interpreter has not split. */
const eachOption = (shape: Shape, call: Call, change: (option: Option) => Shape): Shape =>
  shape.kind === 'unknown' ? call.unknown() : mapOptions(shape, change);

/** The length of operands recycled against each other: zero if any is empty, else the longest. */
export function recycled(lengths: readonly Interval[]): Interval {
  const bound = (end: 0 | 1): number =>
    lengths.some((length) => length[end] === 0) ? 0 : lengths.reduce((most, length) => Math.max(most, length[end]), 0);
  return [bound(0), bound(1)];
}

/** Applies `combine` across recycled constants; `undefined` if any of its answers is. */
export function zipRecycled<T, R>(
  columns: readonly (readonly T[] | undefined)[],
  combine: (items: T[]) => R | undefined,
): readonly R[] | undefined {
  const known = allKnown(columns);
  if (!known) return undefined;
  const [length] = recycled(known.map((column) => [column.length, column.length]));
  return allKnown(Array.from({ length }, (_, i) => combine(known.map((column) => column[i % column.length] as T))));
}

/** The claim, sharpened by its contents where they are known. */
export function withValues(claim: Shape, values: readonly (Constant | undefined)[] | undefined): Shape {
  const known = allKnown(values);
  if (!known || claim.kind !== 'vector' || !isClassless(claim)) return claim;
  return { ...constants(known, claim.element), names: claim.names };
}

export function refilled(source: Cells, element: Element, classes: Names | undefined): Cells {
  const { margins } = source;
  if (source.kind === 'vector') return vector(element, source.length, { names: source.names, margins, classes });
  const { rowNames, columnNames } = source;
  return matrix(element, source.dims ?? null, { rowNames, columnNames, margins, classes });
}

/** The class of a result to which R copies all of the argument's attributes. */
export function copiedClasses(source: Cells): Names | undefined {
  const familiar = source.classes?.every((name) => ['ts', 'zoo', 'table', 'xtabs', 'difftime', 'AsIs'].includes(name));
  return familiar ? source.classes : undefined;
}

/** What `length()` gives once the value is an atomic vector. */
export const cellCount = (x: Shape): Interval =>
  x.kind === 'dataset' || x.kind === 'formula' ? ANY_COUNT : lengthOf(x);

/** A bare vector with one item per cell of the argument, whatever that is. */
export const flatOf = (element: Element, x: Shape): Vector => vector(element, cellCount(x), { names: NONE });
export const flat =
  (element: Element): Transfer =>
  (x) =>
    flatOf(element, x);

/** Like `flat`, where names may survive. */
export const along =
  (element: Element): Transfer =>
  (x) =>
    vector(element, cellCount(x));

/** One item per cell under the argument's names and dimensions, without its class. */
export function shapedLike(element: Element, x: Shape): Shape {
  if (x.kind === 'unknown') return joinAll([vector(element), matrix(element, null)]);
  return mapOptions(x, (option) =>
    isCells(option) ? refilled(option, element, vector(element).classes) : vector(element, cellCount(option)),
  );
}

/** Like `shapedLike`, but which of the names and classes survive is left open. */
export function looselyLike(element: Element, x: Shape): Shape {
  return mapOptions(shapedLike(element, x), (option) => {
    if (!isCells(option)) return option;
    const classes = isCells(x) && (isClassless(x) || x.element === 'factor') ? option.classes : undefined;
    if (option.kind === 'matrix') return matrix(element, option.dims ?? null, { classes });
    return vector(element, option.length, { classes, names: option.names?.length === 0 ? NONE : undefined });
  });
}

export const loosely =
  (element: Element): Transfer =>
  (x) =>
    looselyLike(element, x);

/** For functions that keep a matrix's dimensions only for some types, or in some versions of R. */
export const looselyOrFlat =
  (element: Element): Transfer =>
  (x) =>
    join(looselyLike(element, x), vector(element, cellCount(x)));

/** A member of R's Math group. `fold` may decline a value. */
export function mathOn(x: Shape, call: Call, fold?: (value: number) => number | undefined): Shape {
  return eachOption(x, call, (option) => {
    if (option.kind === 'dataset') {
      return datasetWith(
        mapFields(option.fields, (column) => orAny(mathOn(column, call), column)),
        option,
      );
    }
    if (option.kind === 'list' || option.kind === 'null') return UNREACHABLE;
    if (!isCells(option)) return call.unknown();
    const result = refilled(option, isNumeric(option) ? 'number' : 'any', copiedClasses(option));
    return withValues(result, fold && isNumeric(option) ? valuesOf(option)?.map((v) => fold(Number(v))) : undefined);
  });
}

/** A column on which R stops is left as it is, since fields cannot hold `unreachable`. */
export const orAny = (result: Shape, column: Shape): Shape => (result.kind === 'unreachable' ? column : result);

/** The argument's shape, or NULL where it is missing. */
export const optional = (call: Call, formal: string): Shape => call.shape(formal, NULL);

/** The count that an argument such as `n` or `length.out` asks for. */
export function countOf(shape: Shape): Interval {
  const values = valuesOf(shape);
  const value = values?.length === 1 ? values[0] : undefined;
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 ? [value, value] : ANY_COUNT;
}

export const orEmpty = (length: Interval): Interval => intervals.join(length, ZERO);

/** Numbers with or without dimensions, of any class. */
export const NUMERIC_ARRAY: Shape = joinAll([
  vector('number', ANY_COUNT, { classes: undefined }),
  matrix('number', null, { classes: undefined }),
]);

/** Members of one shape, for `list` and `object`. */
export const members = (names: string, shape: Shape): Record<string, Shape> =>
  Object.fromEntries(names.split(' ').map((name) => [name, shape]));

/** Whether an argument is given and may be something other than NULL. */
export const mayBeGiven = (call: Call, formal: string): boolean => call.shape(formal, NULL).kind !== 'null';
