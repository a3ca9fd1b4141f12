/** The mark of claims that the analysis may use but no output may show. It is outside the order, and changes no claim. */
import { cached } from './cached.js';
import { listOf } from './construct.js';
import { sameItems } from './domain.js';
import { anyField } from './edit.js';
import { mapFields } from './fields.js';
import { ANY_COUNT } from './interval.js';
import { type Fields, type Option, PRIVATE, type Shape } from './shape.js';

const { contents, levels, names, columnNames, size, classes } = PRIVATE;

export const isPrivate = (option: Option, parts: number): boolean => ((option.private ?? 0) & parts) !== 0;

export const marked = <T extends Option>(option: T, parts: number): T =>
  (parts & ~(option.private ?? 0)) === 0 ? option : { ...option, private: parts | (option.private ?? 0) };

const fieldsHoldPrivate = cached(
  (fields: Fields): boolean => holdsPrivate(fields.rest) || fields.entries.some(({ shape }) => holdsPrivate(shape)),
);

export function holdsPrivate(shape: Shape): boolean {
  if (shape.kind === 'unknown' || shape.kind === 'unreachable') return false;
  if (shape.kind === 'union') return shape.options.some(holdsPrivate);
  if (shape.private) return true;
  if ('attributes' in shape && fieldsHoldPrivate(shape.attributes)) return true;
  return 'fields' in shape && fieldsHoldPrivate(shape.fields);
}

/** Applies `change` to a union's options or a container's members. It must keep each option's kind. */
export function mapInner<T extends Shape>(shape: T, change: (inner: Shape) => Shape): T {
  if (shape.kind === 'union') {
    const options = shape.options.map(change);
    return sameItems(options, shape.options) ? shape : { ...shape, options };
  }
  if (!('fields' in shape)) return shape;
  const fields = mapFields(shape.fields, change);
  const outer = fields === shape.fields ? shape : { ...shape, fields };
  if (!('attributes' in shape)) return outer;
  const attributes = mapFields(shape.attributes, change);
  return attributes === shape.attributes ? outer : { ...outer, attributes };
}

/** An address, a person's name, a date or an identifier, as no one names a member. */
const LOOKS_LIKE_VALUE = /^\d|[\s@/]|\d{3}(?<!(?:19|20)\d\d?)/;

const layoutOf = (shape: Shape): string =>
  'fields' in shape ? JSON.stringify(shape.fields.entries.map(({ name }) => name)) : shape.kind;

/** Whether a list has one like member for each value of a key, as `split` makes them. */
function isKeyedByValues({ entries }: Fields): boolean {
  const keys = entries.filter(({ name }) => LOOKS_LIKE_VALUE.test(name));
  if (keys.length < 2 || keys.length * 2 <= entries.length) return false;
  return new Set(entries.map(({ shape }) => layoutOf(shape))).size * 2 <= entries.length;
}

/** Marks what is data in a value. Its sizes and the names of its columns and members are its schema. */
export function asPrivate(shape: Shape, inObject = false): Shape {
  if (shape.kind === 'vector') {
    const parts = (shape.values ? contents : 0) | (shape.levels ? levels : 0) | (shape.names?.length ? names : 0);
    return marked(shape.distinct?.shown ? { ...shape, distinct: { ...shape.distinct, shown: false } } : shape, parts);
  }
  if (shape.kind !== 'matrix') {
    const outer = mapInner(shape, (inner) => asPrivate(inner, inObject || 'attributes' in shape));
    return outer.kind === 'list' && isKeyedByValues(outer.fields) ? marked(outer, names) : outer;
  }
  // Values name the columns of a cross table, of a matrix of distances, of a design matrix and of a fit's matrices.
  const rows = new Set(shape.rowNames);
  const byValues =
    inObject ||
    shape.classes?.includes('table') === true ||
    shape.columnNames?.some((name) => rows.has(name) || name === '(Intercept)');
  return marked(shape, (rows.size > 0 ? names : 0) | (byValues ? columnNames : 0));
}

function withoutOwnPrivate(whole: Option): Option {
  const option = isPrivate(whole, classes) ? { ...whole, classes: undefined } : whole;
  const unless = <T>(parts: number, claim: T): T | undefined => (isPrivate(option, parts) ? undefined : claim);
  switch (option.kind) {
    case 'vector':
      return {
        kind: 'vector',
        element: option.element,
        classes: option.classes,
        length: unless(size, option.length) ?? ANY_COUNT,
        values: unless(contents | size, option.values),
        affixes: unless(contents, option.affixes),
        standsFor: unless(contents, option.standsFor),
        levels: unless(levels, option.levels),
        names: option.names?.length ? unless(names | size, option.names) : option.names,
      };
    case 'matrix':
      return {
        ...option,
        private: undefined,
        dims: unless(size, option.dims) ?? option.dims?.map(() => ANY_COUNT),
        rowNames: unless(names, option.rowNames),
        columnNames: unless(columnNames, option.columnNames),
      };
    case 'list':
      return listOf(anyField(option.fields), unless(size, option.length));
    case 'dataset':
      return { ...option, private: undefined, rows: unless(size, option.rows) ?? ANY_COUNT };
    default:
      return { ...option, private: undefined, ...('code' in option && { code: undefined }) };
  }
}

/** The weaker claim that may be shown. */
export function withoutPrivate(shape: Shape): Shape {
  if (shape.kind === 'unknown' || shape.kind === 'unreachable' || !holdsPrivate(shape)) return shape;
  return mapInner(shape.kind !== 'union' && shape.private ? withoutOwnPrivate(shape) : shape, withoutPrivate);
}
