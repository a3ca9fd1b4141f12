/** Values as columns: how vctrs combines them, and how a table takes them in. */
import {
  ANY_COLUMN,
  asColumn,
  atLeast,
  ATOMIC,
  certainNames,
  constant,
  type Field,
  type Fields,
  findField,
  hasField,
  type Interval,
  isClosed,
  isKind,
  join,
  joinAll,
  leq,
  listWith,
  looseFields,
  loosen,
  mapFields,
  mapOptions,
  mayBeKind,
  object,
  type Option,
  removeField,
  removeUnknownFields,
  setField,
  setFields,
  setUnknownFields,
  type Shape,
  TOO_WIDE,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  type Vector,
  vector,
  withOtherValues,
  withoutNull,
  withRowCount,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { classesOfPart } from '../../shared/items.js';
import { holdsNested, NESTED } from '../../shared/nested.js';
import { sideBySide, withoutColumns } from '../../shared/unique-columns.js';
import { withGaps } from '../../shared/columns.js';

const LIST_OF = ['vctrs_list_of', 'vctrs_vctr', 'list'];

/** vctrs' `list_of`, which has a class and so is no plain list. */
export const typedList = (element: Shape, isFilled = false): Shape => ({
  ...object(LIST_OF, undefined, isFilled ? { filled: constant(true) } : undefined),
  fields: looseFields([], element),
});

/** The shape with any `list_of` seen as the plain list that it holds. */
export const untyped = (shape: Shape): Shape =>
  mapOptions(shape, (option) =>
    option.kind === 'object' && option.classes?.[0] === LIST_OF[0]
      ? listWith(option.fields, atLeast(hasField(option.attributes, 'filled') ? 1 : 0))
      : option,
  );

/** The columns that were computed for a group, after those of its keys that are not among them. */
export function underKeys(keys: Fields, columns: Fields): Fields {
  if (columns.exact) return sideBySide(withoutColumns(keys, certainNames(columns)), columns);
  return loosen(assignColumns(keys, columns));
}

/** The column that a value makes. One about which nothing is known is taken to be a vector. */
export function toColumn(value: Shape): Shape {
  if (value.kind === 'unknown' && value.reason === NESTED.reason) return NESTED;
  if (value.kind === 'unknown' || value.kind === 'unreachable') return ANY_COLUMN;
  const column = asColumn(withoutNull(value));
  return column.kind === 'unreachable' ? ANY_COLUMN : column;
}

function commonVector(a: Vector, b: Vector): Shape {
  // A logical vector is cast to a number, or holds only NA and takes the other type.
  if (a.element === 'bool') return b.element === 'bool' ? join(a, b) : withOtherValues(b);
  if (b.element === 'bool') return withOtherValues(a);
  if (a.element === b.element) return join(a, b);
  const element = (['string', 'number', 'date'] as const).find((type) => type === a.element || type === b.element);
  return vector(element ?? 'any', undefined, { classes: undefined });
}

function commonOption(a: Option, b: Option): Shape {
  if (a.kind === 'null') return b;
  if (b.kind === 'null') return a;
  if (a.kind === 'vector' && b.kind === 'vector') return commonVector(a, b);
  if (a.kind === 'object' && b.kind === 'object' && [a, b].every(({ classes }) => classes?.[0] === LIST_OF[0]))
    return join(a, b);
  const mayBeMissing = (side: Option): boolean => side.kind !== 'vector' || ['bool', 'any'].includes(side.element);
  if (a.kind === 'list' || b.kind === 'list') return mayBeMissing(a) && mayBeMissing(b) ? join(a, b) : UNREACHABLE;
  return { kind: 'unknown', reason: 'a column that is made of tables or matrices' };
}

/** The type that vctrs gives to two vectors combined. */
export function commonType(a: Shape, b: Shape): Shape {
  if (a.kind === 'unreachable') return asColumn(b);
  if (b.kind === 'unreachable' || (a === b && a === ANY_COLUMN)) return asColumn(a);
  if (holdsNested(a) || holdsNested(b)) return NESTED;
  const known = (side: Shape): Shape => (side.kind === 'unknown' ? ANY_COLUMN : asColumn(side));
  const common = mapOptions(known(a), (left) => mapOptions(known(b), (right) => commonOption(left, right)));
  return common.kind === 'unreachable' ? ANY_COLUMN : common;
}

/** Sets a column in some runs only. */
function possiblySet(fields: Fields, { name, shape }: Field): Field {
  const old = findField(fields, name);
  const column = { name, shape: join(old?.shape ?? fields.rest, shape) };
  return old && !old.optional ? column : { ...column, optional: true };
}

export const givesNull = (value: Shape): boolean => mayBeKind(value, 'null') && !leq(ANY_COLUMN, value);

/** `name = value` in `mutate()`, where NULL removes the column. */
export function assignColumn(fields: Fields, name: string | undefined, value: Shape): Fields {
  const mayRemove = givesNull(value);
  if (name === undefined) return setUnknownFields(mayRemove ? removeUnknownFields(fields) : fields, toColumn(value));
  if (value.kind === 'null') return removeField(fields, name);
  const assigned = setField(fields, name, toColumn(value));
  return mayRemove ? removeUnknownFields(assigned, (other) => other === name) : assigned;
}

/** Sets every column of `added`, as an unnamed data frame does in `mutate()`. `across()` removes one by giving NULL. */
export function assignColumns(fields: Fields, added: Fields): Fields {
  const removals = added.entries.filter(({ shape }) => givesNull(shape));
  if (removals.length === 0) return setColumns(fields, added);
  const assigned = setColumns(
    fields,
    mapFields(added, (shape) => (givesNull(shape) ? toColumn(shape) : shape)),
  );
  const names = new Set(removals.map(({ name }) => name));
  const sure = removals.filter(({ shape, optional }) => shape.kind === 'null' && !optional).map(({ name }) => name);
  const kept = withoutColumns(assigned, sure);
  return sure.length === names.size ? kept : removeUnknownFields(kept, (name) => names.has(name));
}

function setColumns(fields: Fields, added: Fields): Fields {
  // Old names that were kept would be multiplied again by the next `across()`.
  if (added === TOO_WIDE) return added;
  const isNew = (name: string): boolean => !findField(added, name);
  const before = isClosed(added) ? fields : setUnknownFields(fields, added.rest, isNew);
  const appended = added.entries.filter((entry) => !findField(fields, entry.name)).length;
  const result = setFields(
    before,
    added.entries.map((entry) => (entry.optional ? possiblySet(before, entry) : entry)),
  );
  return added.exact || appended < 2 ? result : loosen(result);
}

/** A vector that takes its elements from these. Versions differ in which attributes they keep. */
export function mixture(call: Call, values: readonly Shape[], length: Interval): Shape {
  const present = values.filter((value) => value.kind !== 'null');
  if (present.some((value) => isKind(value, 'dataset', 'matrix'))) return call.unknown();
  const type = present.reduce(commonType, UNREACHABLE);
  return mapOptions(type.kind === 'unreachable' ? ANY_COLUMN : withGaps(type), (option) =>
    option.kind === 'vector'
      ? vector(option.element, length, { classes: classesOfPart(option) })
      : withRowCount(option, length),
  );
}

/** `gather()` and `melt()` coerce as `unlist()` does and drop attributes that differ. */
export function coercedType(shapes: readonly Shape[]): Shape {
  const all = joinAll(shapes);
  // Columns that agree in their class keep it.
  if (mayBeKind(all, 'object')) return UNKNOWN_MEMBER;
  if (!isKind(all, 'vector')) return ANY_COLUMN;
  return all.kind === 'vector' && all.classes?.length === 0 && all.element !== 'any' ? all : ATOMIC;
}
