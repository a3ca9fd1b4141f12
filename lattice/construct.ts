/** Constructors that keep each kind's invariants. */
import { commonAffixes } from './affixes.js';
import { MAX_LISTED, MAX_RANK, MAX_TEXT } from './bounds.js';
import { type Distinct, distinctAmong } from './distinct.js';
import { anyField } from './edit.js';
import { exactFields, isClosed, looseFields, mapFields, OPEN_FIELDS, UNKNOWN_MEMBER } from './fields.js';
import { ANY_COUNT, type Dimensions, exactly, type Interval, intervals, ONE } from './interval.js';
import { join, joinAll, mapOptions } from './order.js';
import { NULL, PRIVATE, type Shape } from './shape.js';
import type * as S from './shape.js';

const NONE: S.Names = [];

/** Strings, numbers and logicals have no class unless one is given; the others leave it open. */
export const defaultClasses = (element: S.Matrix['element']): S.Names | undefined =>
  element === 'string' || element === 'number' || element === 'bool' ? NONE : undefined;

export type VectorDetails = Pick<S.Vector, 'names' | 'classes' | 'levels' | 'margins' | 'affixes'>;

export function vector(element: S.Element, length: Interval = ANY_COUNT, details?: VectorDetails): S.Vector {
  return { kind: 'vector', element, length, classes: defaultClasses(element), ...details };
}

/** A vector of length one whose value is not known. */
export const scalar = (element: S.Element): S.Vector => vector(element, ONE);

function areListable(values: readonly S.Constant[]): boolean {
  if (values.length > MAX_LISTED) return false;
  let text = 0;
  for (const value of values) {
    if (typeof value === 'number' && !Number.isFinite(value)) return false;
    if (typeof value === 'string') text += value.length > MAX_TEXT.string ? Infinity : value.length;
  }
  return text <= MAX_TEXT.vector;
}

/** Values of one type. `element` is needed only where they may be none. */
export function constants(values: readonly S.Constant[], element?: S.Element, names: S.Names = NONE): S.Vector {
  const type = typeof values[0];
  const actual = type === 'undefined' ? (element ?? 'bool') : type === 'boolean' ? 'bool' : (type as S.Element);
  const length = values.length === 1 ? ONE : exactly(values.length);
  const known = values.length > 0 && areListable(values);
  return {
    kind: 'vector',
    element: actual,
    length,
    classes: NONE,
    names,
    values: known ? values : undefined,
    affixes: known && actual === 'string' ? commonAffixes(values as readonly string[]) : undefined,
  };
}

export const constant = (value: S.Constant): S.Vector => constants([value]);

/** A vector of the same type and class with other contents, and no claim on names. */
export const resized = (source: S.Vector, length: Interval = ANY_COUNT): S.Vector => ({
  kind: 'vector',
  element: source.element,
  length,
  classes: source.classes,
  levels: source.levels,
});

function countOf(fields: S.Fields): Interval {
  const required = fields.entries.reduce((count, entry) => (entry.optional ? count : count + 1), 0);
  return [required, isClosed(fields) ? fields.entries.length : Infinity];
}

export function listWith(fields: S.Fields, length: Interval = ANY_COUNT): S.List {
  const count = countOf(fields);
  return { kind: 'list', fields, length: intervals.meet(count, length) ?? count };
}

type Members = Readonly<Record<string, Shape>> | readonly S.Field[];

const toEntries = (members: Members): readonly S.Field[] =>
  Array.isArray(members)
    ? (members as readonly S.Field[])
    : Object.entries(members as Record<string, Shape>).map(([name, shape]) => ({ name, shape }));

/** A list of exactly these members, in order. */
export const list = (members: Members): S.List => listWith(exactFields(toEntries(members)));

/** A list whose members all have one shape, and whose names are not known. */
export const listOf = (element: Shape = UNKNOWN_MEMBER, length: Interval = ANY_COUNT): S.List =>
  listWith(looseFields([], element), length);

/** A list with at least these members. */
export const openList = (members: Members): S.List => listWith(looseFields(toEntries(members), UNKNOWN_MEMBER));

export const ATOMIC: S.Vector = vector('any');

/** Whatever `c()` can give: the public `vector-opaque` without an element. */
export const ANY_VECTOR: Shape = joinAll([ATOMIC, listOf(), NULL]);

/** A column about which nothing is known (assumption A6). */
export const ANY_COLUMN: Shape = join(ATOMIC, listOf());

export function distinctOfConstants({ values, element, classes, private: marks = 0 }: S.Vector): Distinct | undefined {
  if (!values || element === 'bool' || classes?.length !== 0) return undefined;
  return distinctAmong(values as readonly (string | number)[], (marks & PRIVATE.contents) === 0);
}

/** What a table keeps of a value that becomes its column. */
export function asColumn(shape: Shape): Shape {
  if (shape.kind === 'vector') {
    const plain = shape.length === ANY_COUNT && !shape.values && !shape.affixes && !shape.names;
    if (plain) return shape;
    const { distinct = distinctOfConstants(shape), strayText } = shape;
    return distinct || strayText ? { ...resized(shape), distinct, strayText } : resized(shape);
  }
  if (shape === ANY_COLUMN) return shape;
  return mapOptions(shape, (option) => {
    if (option.kind === 'vector') return asColumn(option);
    if (option.kind === 'dataset') return { ...option, rows: ANY_COUNT, identities: undefined };
    if (option.kind === 'list') {
      const item = anyField(option.fields);
      // An empty list is padded to the rows.
      return listOf(item.kind === 'unreachable' ? NULL : item);
    }
    if (option.kind !== 'matrix') return option;
    return { ...option, rowNames: undefined, dims: option.dims && [ANY_COUNT, ...option.dims.slice(1)] };
  });
}

export type DatasetDetails = Partial<Pick<S.Dataset, 'rows' | 'flavor' | 'groups' | 'classes'>>;

/** Ungrouped and without extra classes, unless `details` says otherwise. Pass a dataset to keep all of its details. */
export function datasetWith(fields: S.Fields, details: DatasetDetails = {}): S.Dataset {
  return {
    kind: 'dataset',
    fields: mapFields(fields, asColumn),
    rows: details.rows ?? ANY_COUNT,
    flavor: details.flavor,
    groups: 'groups' in details ? details.groups : NONE,
    classes: 'classes' in details ? details.classes : NONE,
  };
}

/** A dataset of exactly these columns, in order. */
export const dataset = (columns: Members, details?: DatasetDetails): S.Dataset =>
  datasetWith(exactFields(toEntries(columns)), details);

/** A dataset with at least these columns; the others have the shape `rest`. */
export const openDataset = (columns: Members = [], details?: DatasetDetails, rest: Shape = ANY_COLUMN): S.Dataset =>
  datasetWith(looseFields(toEntries(columns), rest), details);

/** Every dataset at all. */
export const ANY_DATASET: S.Dataset = openDataset([], { groups: undefined, classes: undefined });

export type MatrixDetails = Pick<S.Matrix, 'rowNames' | 'columnNames' | 'margins' | 'classes'>;

/** `dims` defaults to two dimensions of any extent; pass `null` when their number is not known. */
export function matrix(element: S.Matrix['element'], dims?: Dimensions | null, details?: MatrixDetails): S.Matrix {
  const extents = dims === null || (dims && dims.length > MAX_RANK) ? undefined : (dims ?? [ANY_COUNT, ANY_COUNT]);
  return { kind: 'matrix', element, dims: extents, classes: defaultClasses(element), ...details };
}

function classed(kind: S.Classed['kind'], classes?: S.Names, members?: Members, attributes?: Members): S.Classed {
  const open = (known?: Members): S.Fields => (known ? looseFields(toEntries(known), UNKNOWN_MEMBER) : OPEN_FIELDS);
  return { kind, classes, fields: open(members), attributes: open(attributes) };
}

/** An object with at least these members. */
export const object = (classes?: S.Names, members?: Members, attributes?: Members): S.Classed =>
  classed('object', classes, members, attributes);

export const formalObject = (classes: S.Names, slots: Members): S.Classed => object(classes, slots, { formal: NULL });

/** Each class has an attribute of its own, so that a join keeps those in common. */
export const INHERITS = 'inherits ';

/** An object of at least these classes, where the whole class vector differs between versions of its package. */
export const inheriting = (classes: S.Names, attributes: Readonly<Record<string, Shape>> = {}): S.Classed =>
  object(undefined, undefined, {
    ...Object.fromEntries(classes.map((name) => [INHERITS + name, NULL])),
    ...attributes,
  });

export const model = (classes?: S.Names, members?: Members, attributes?: Members): S.Classed =>
  classed('model', classes, members, attributes);

export const ANY_FUNCTION: S.Func = { kind: 'function' };
export const ANY_FORMULA: S.Formula = { kind: 'formula' };
export const ANY_ENVIRONMENT: S.Environment = { kind: 'environment' };

export const oneOf = (...options: Shape[]): Shape => joinAll(options);
export const orNull = (shape: Shape): Shape => join(shape, NULL);
