/** Questions about a shape. Each answer holds for every value that it allows. */
import { INHERITS, listWith } from './construct.js';
import { fieldShape, findField } from './fields.js';
import { ANY_COUNT, type Interval, intervals, multiplyCounts, ONE, ZERO } from './interval.js';
import { mapOptions, optionsOf } from './order.js';
import {
  type Classed,
  type Constant,
  type Dataset,
  type Names,
  type Option,
  PRIVATE,
  type Shape,
  UNREACHABLE,
} from './shape.js';

type Kind = Option['kind'];

/** Surely one of these kinds. */
export function isKind(shape: Shape, ...kinds: Kind[]): boolean {
  if (shape.kind === 'unknown' || shape.kind === 'unreachable') return false;
  return optionsOf(shape).every((option) => kinds.includes(option.kind));
}

/** Possibly one of these kinds. */
export const mayBeKind = (shape: Shape, ...kinds: Kind[]): boolean =>
  shape.kind === 'unknown' || optionsOf(shape).some((option) => kinds.includes(option.kind));

/** The alternative of that kind, if the shape has one. */
export function optionOf<K extends Kind>(shape: Shape, kind: K): (Option & { kind: K }) | undefined {
  if (shape.kind === 'unknown') return undefined;
  return optionsOf(shape).find((option): option is Option & { kind: K } => option.kind === kind);
}

export const withoutNull = (shape: Shape): Shape =>
  mapOptions(shape, (option) => (option.kind === 'null' ? UNREACHABLE : option));

/** The constant contents. NULL and empty vectors have none, and give `[]`. */
export function valuesOf(shape: Shape | undefined): readonly Constant[] | undefined {
  if (shape?.kind === 'null') return [];
  if (shape?.kind !== 'vector') return undefined;
  return shape.length[1] === 0 ? [] : shape.values;
}

function typedValues<T extends Constant>(
  shape: Shape | undefined,
  fits: (value: Constant) => value is T,
): readonly T[] | undefined {
  const values = valuesOf(shape);
  // The values of a vector have one type.
  return values && (values[0] === undefined || fits(values[0])) ? (values as readonly T[]) : undefined;
}

const only = <T>(values: readonly T[] | undefined): T | undefined => (values?.length === 1 ? values[0] : undefined);

export const stringsOf = (shape?: Shape): readonly string[] | undefined =>
  typedValues(shape, (value) => typeof value === 'string');
export const numbersOf = (shape?: Shape): readonly number[] | undefined =>
  typedValues(shape, (value) => typeof value === 'number');
export const boolsOf = (shape?: Shape): readonly boolean[] | undefined =>
  typedValues(shape, (value) => typeof value === 'boolean');
export const stringOf = (shape?: Shape): string | undefined => only(stringsOf(shape));
export const numberOf = (shape?: Shape): number | undefined => only(numbersOf(shape));

/** What `if` makes of it: a constant logical or number. */
export function truthOf(shape?: Shape): boolean | undefined {
  const value = only(valuesOf(shape));
  return value === undefined || typeof value === 'string' ? undefined : Boolean(value);
}

/** What `length()` gives. */
export function lengthOf(shape: Shape): Interval {
  switch (shape.kind) {
    case 'null':
      return ZERO;
    case 'vector':
    case 'list':
      return shape.length;
    case 'dataset':
      return listWith(shape.fields).length;
    case 'matrix':
      return shape.dims?.reduce(multiplyCounts) ?? ANY_COUNT;
    case 'function':
      return ONE;
    case 'union':
      return shape.options.map(lengthOf).reduce((a, b) => intervals.join(a, b));
    default:
      return ANY_COUNT;
  }
}

/** A column's shape as a value of `rows` rows. */
export function withRowCount(column: Shape, rows: Interval): Shape {
  return mapOptions(column, (option) => {
    if (option.kind === 'vector' || option.kind === 'list')
      return option.length === rows ? option : { ...option, length: rows };
    if (option.kind === 'dataset') return { ...option, rows };
    return option.kind === 'matrix' && option.dims ? { ...option, dims: [rows, ...option.dims.slice(1)] } : option;
  });
}

/** The column of that name, given that it exists. */
export function columnOf(data: Dataset, name: string): Shape {
  const column = withRowCount(fieldShape(data.fields, name), data.rows);
  const rowsMark = (data.private ?? 0) & PRIVATE.size;
  return rowsMark ? mapOptions(column, (option) => ({ ...option, private: (option.private ?? 0) | rowsMark })) : column;
}

const FLAVOR_CLASSES = {
  'data.frame': ['data.frame'],
  tibble: ['tbl_df', 'tbl', 'data.frame'],
  'data.table': ['data.table', 'data.frame'],
};

/** Its class vector, or else the part of it that is known. */
export const sureClasses = ({ classes, attributes }: Classed): Names =>
  classes ??
  attributes.entries.flatMap(({ name, optional }) =>
    !optional && name.startsWith(INHERITS) ? name.slice(INHERITS.length) : [],
  );

/** The classes that S3 dispatch tries, in order. `complete` is false when the value may have others. */
export function dispatchClasses(option: Option): { readonly classes: Names; readonly complete: boolean } {
  const known = (...classes: string[]): ReturnType<typeof dispatchClasses> => ({ classes, complete: true });
  switch (option.kind) {
    case 'dataset': {
      const grouped = option.groups?.length && !option.classes?.includes('rowwise_df') ? ['grouped_df'] : [];
      const classes = [...(option.classes ?? []), ...grouped, ...FLAVOR_CLASSES[option.flavor ?? 'data.frame']];
      return { classes, complete: Boolean(option.flavor && option.classes && option.groups) };
    }
    case 'vector':
    case 'matrix': {
      if (option.classes?.length) return known(...option.classes);
      if (option.element === 'factor') return { classes: ['factor'], complete: false };
      const shaped = option.kind === 'vector' ? [] : option.dims?.length === 2 ? ['matrix', 'array'] : ['array'];
      const type = { string: 'character', number: 'numeric', bool: 'logical' }[option.element as string];
      const rankKnown = option.kind === 'vector' || option.dims !== undefined;
      return { classes: type ? [...shaped, type] : shaped, complete: Boolean(type && option.classes) && rankKnown };
    }
    case 'model':
    case 'object':
      return { classes: sureClasses(option), complete: option.classes !== undefined && !isFormalObject(option) };
    case 'environment':
      if (isFormalObject(option)) return { classes: option.classes ?? [], complete: false };
      return option.classes?.length
        ? known(...option.classes)
        : { classes: ['environment'], complete: option.classes !== undefined };
    case 'null':
      return known('NULL');
    default:
      return known(option.kind);
  }
}

/** The class that every reference class extends. */
export const REFERENCE_CLASS = 'envRefClass';

/** An object of an S4 or reference class. Its classes go on with those that it extends, which a class union may add to. */
export const isFormalObject = (option: Option): boolean =>
  option.kind === 'environment'
    ? option.classes?.includes(REFERENCE_CLASS) === true
    : option.kind === 'object' && findField(option.attributes, 'formal') !== undefined;
