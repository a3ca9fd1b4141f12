/** Any value seen as a sequence of items: what `as.list`, `[[` and the apply family make of it. */
import {
  ANY_COUNT,
  anyField,
  asBareVector,
  constant,
  exactCount,
  exactly,
  exactNames,
  type Interval,
  join,
  joinAll,
  lengthOf,
  list,
  type List,
  listOf,
  listWith,
  mapFields,
  mapOptions,
  type Matrix,
  MAX_ITEMS,
  type Names,
  ONE,
  optionOf,
  resized,
  type Shape,
  someOf,
  UNKNOWN_MEMBER,
  UNREACHABLE,
  vector,
  type Vector,
  withOtherValues,
  withRowCount,
} from '../../../lattice/index.js';
import { isClassless } from './cells.js';

const LASTING_CLASSES = new Set(['factor', 'ordered', 'Date', 'POSIXct', 'POSIXt', 'difftime']);
const SHED_CLASSES = new Set(['ts', 'mts', 'matrix', 'array']);

/** The class attribute of a part of a vector. */
export function classesOfPart({ classes }: Vector | Matrix): Names | undefined {
  if (classes?.every((name) => LASTING_CLASSES.has(name))) return classes;
  return classes?.every((name) => SHED_CLASSES.has(name)) ? [] : undefined;
}

/** Some of a vector's items, in any order. */
export const partOf = (source: Vector, length: Interval = ANY_COUNT): Vector => ({
  ...resized(source, length),
  classes: classesOfPart(source),
  names: source.names?.length === 0 ? [] : undefined,
  distinct: source.distinct && someOf(source.distinct),
  strayText: source.strayText,
});

/** The cells of a matrix, without its dimensions. */
export function cellsOf(source: Matrix, length: Interval = lengthOf(source)): Shape {
  const cells = vector(source.element === 'mixed' ? 'any' : source.element, length, { classes: classesOfPart(source) });
  return source.element === 'mixed' ? join(cells, listOf(undefined, length)) : cells;
}

/** What `names()` gives, where that is known exactly; `[]` for none. */
export function namesOf(shape: Shape): Names | undefined {
  if (shape.kind === 'null' || (shape.kind === 'matrix' && isClassless(shape))) return [];
  if (shape.kind === 'vector') return shape.names;
  const names = 'fields' in shape ? exactNames(shape.fields) : undefined;
  return names?.every((name) => name === '') ? [] : names;
}

/** R keeps blank names on what is left of a partly named list, and a list's shape cannot tell those from none. */
export function leftOf(source: List, rest: List): List {
  const lostNames = namesOf(source)?.length !== 0 && namesOf(rest)?.length === 0 && rest.length[0] > 0;
  return lostNames ? listOf(anyField(rest.fields), rest.length) : rest;
}

/** The shape of `x[[i]]` for any position `i`. */
export function itemOf(shape: Shape): Shape {
  return mapOptions(shape, (option) => {
    switch (option.kind) {
      case 'null':
        return UNREACHABLE;
      case 'vector': {
        const [first] = option.values ?? [];
        const uniform = first !== undefined && isClassless(option) && option.values?.every((value) => value === first);
        if (uniform) return constant(first);
        return {
          ...partOf(option, ONE),
          names: isClassless(option) ? [] : undefined,
          affixes: option.affixes,
          standsFor: option.standsFor,
        };
      }
      case 'matrix':
        return option.element === 'mixed' ? UNKNOWN_MEMBER : cellsOf(option, ONE);
      case 'list':
        return anyField(option.fields);
      case 'dataset':
        return withRowCount(anyField(option.fields), option.rows);
      default:
        return UNKNOWN_MEMBER;
    }
  });
}

/** In `standsFor`, it separates paths of which each item is one. */
export const OR = '\x02';

export const isRFile = (path: string): boolean => /\.r$/i.test(path);

/** The scripts of a listing whose order is not known are each met once, and in an order that does not matter (A32). */
export function listedScripts(listing: Vector): Shape[] | undefined {
  const paths = listing.standsFor?.split(OR);
  if (!paths || paths.length < 2 || paths.length !== exactCount(listing.length) || !paths.every(isRFile))
    return undefined;
  const item = itemOf(listing);
  return item.kind === 'vector' ? paths.map((standsFor) => ({ ...item, standsFor })) : undefined;
}

/** Every item in order, where their number is known and small. */
export function itemsOf(shape: Shape): readonly Shape[] | undefined {
  if (shape.kind === 'null') return [];
  if (shape.kind === 'list' && shape.fields.exact) return shape.fields.entries.map((entry) => entry.shape);
  if (shape.kind === 'dataset' && shape.fields.exact) {
    // Columns of one type stay alike, so that a function is run once for all of them.
    return withOtherValues(shape).fields.entries.map((entry) => withRowCount(entry.shape, shape.rows));
  }
  if (shape.kind !== 'vector' && shape.kind !== 'list') return undefined;
  const count = exactCount(shape.length);
  if (count === undefined || count > MAX_ITEMS) return undefined;
  if (shape.kind === 'vector' && shape.values && isClassless(shape))
    return shape.values.map((value) => constant(value));
  const scripts = shape.kind === 'vector' ? listedScripts(shape) : undefined;
  return scripts ?? new Array<Shape>(count).fill(itemOf(shape));
}

/** The item at that position when they are recycled, where `itemsOf` knows it. */
export function recycledItem(shape: Shape, position: number): Shape | undefined {
  if ((shape.kind !== 'list' && shape.kind !== 'dataset') || !shape.fields.exact) {
    const items = itemsOf(shape);
    return items?.[position % items.length];
  }
  const { entries } = shape.fields;
  const item = entries[position % entries.length]?.shape;
  return item && shape.kind === 'dataset' ? withRowCount(item, shape.rows) : item;
}

/** A list of these items; `names` is `[]` for none and `undefined` when they are not known. */
export function listOfItems(items: readonly Shape[], names: Names | undefined): List {
  if (!names && items.length > 0) return listOf(joinAll(items), exactly(items.length));
  return list(items.map((shape, i) => ({ name: names?.[i] ?? '', shape })));
}

/** What `as.list` gives. */
export function asList(shape: Shape): List {
  if (shape.kind === 'list') return shape;
  if (shape.kind === 'union') return joinAll(shape.options.map(asList)) as List;
  if (shape.kind === 'dataset') return listWith(mapFields(shape.fields, (column) => withRowCount(column, shape.rows)));
  if (shape.kind !== 'vector' && shape.kind !== 'matrix' && shape.kind !== 'null') return listOf();
  const items = itemsOf(shape);
  return items ? listOfItems(items, namesOf(shape)) : listOf(itemOf(shape), lengthOf(shape));
}

/** Whether nothing is known but "atomic or a list", as of a column that was never seen. */
export const isBare = (shape: Shape): boolean => shape.kind === 'union' && asBareVector(shape) !== undefined;

/** Where a list would change the layout of a table, a column of unknown type is taken to be atomic. */
export const assumeAtomic = (shape: Shape): Shape => (isBare(shape) ? (optionOf(shape, 'vector') ?? shape) : shape);

/** An atomic vector or a list of that length. */
export const bareVector = (length: Interval = ANY_COUNT): Shape =>
  join(vector('any', length), listOf(undefined, length));
