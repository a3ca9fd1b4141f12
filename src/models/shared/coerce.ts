/** Putting values of different types into one vector, as `c()` and `unlist()` do. */
import {
  addCounts,
  ANY_COUNT,
  ANY_VECTOR,
  ATOMIC,
  type Constant,
  constants,
  type Dataset,
  type Element,
  exactCount,
  type Interval,
  isKind,
  join,
  joinAll,
  lengthOf,
  type List,
  list,
  listOf,
  listWith,
  mapOptions,
  type Matrix,
  MAX_LISTED,
  mayBeKind,
  multiplyCounts,
  type Names,
  NULL,
  object,
  ONE,
  optionOf,
  optionsOf,
  orNull,
  resized,
  type Shape,
  unknown,
  UNREACHABLE,
  valuesOf,
  type Vector,
  vector,
  ZERO,
} from '../../../lattice/index.js';
import { elementOf, isClassless } from './cells.js';
import { concatFields } from './columns.js';
import { asList, bareVector, cellsOf, classesOfPart, isBare, itemOf, itemsOf, listOfItems, namesOf } from './items.js';
import { allKnown, constantText } from './text.js';

export interface Part {
  readonly name?: string;
  readonly shape: Shape;
}

/** The type that is left once the class is gone. */
export const storedElement = (element: Element): Element =>
  element === 'factor' || element === 'date' ? 'number' : element;

/** The type of a plain vector that holds both: logical, then number, then string. */
export function commonElement(first: Element, second: Element): Element {
  const pair = [storedElement(first), storedElement(second)];
  return (['string', 'any', 'number'] as const).find((element) => pair.includes(element)) ?? 'bool';
}

function coerceValue(value: Constant, element: Element): Constant | undefined {
  return element === 'number' ? Number(value) : element === 'string' ? constantText(value) : value;
}

export const coerceValues = (values: readonly Constant[], element: Element): readonly Constant[] | undefined =>
  allKnown(values.map((value) => coerceValue(value, element)));

/** The names that one argument of `c()` brings: `a`, `a1`, `a.inner`. */
function taggedNames({ name, shape }: Part): Names | undefined {
  const own = shape.kind === 'function' || shape.kind === 'formula' ? [] : namesOf(shape);
  const count = shape.kind === 'formula' ? 1 : exactCount(lengthOf(shape));
  if (!own || count === undefined || count > MAX_LISTED) return undefined;
  return Array.from({ length: count }, (_, i) => {
    const inner = own[i] ?? '';
    if (!name) return inner;
    return inner ? `${name}.${inner}` : count === 1 ? name : `${name}${i + 1}`;
  });
}

function combinedNames(parts: readonly Part[]): Names | undefined {
  if (parts.every((part) => !part.name && namesOf(part.shape)?.length === 0)) return [];
  return allKnown(parts.map(taggedNames))?.flat();
}

const totalLength = (parts: readonly Part[]): Interval =>
  parts.map(({ shape }) => (shape.kind === 'formula' ? ONE : lengthOf(shape))).reduce(addCounts, ZERO);

function atomicsOf(parts: readonly Part[]): (Vector | Matrix)[] {
  return parts.flatMap(({ shape }) => [optionOf(shape, 'vector') ?? [], optionOf(shape, 'matrix') ?? []].flat());
}

/** The plain vector that holds all the atomic parts. */
function combinePlain(parts: readonly Part[]): Vector {
  const sources = atomicsOf(parts);
  const names = combinedNames(parts);
  const common = sources.map(elementOf).reduce(commonElement, 'bool');
  const certain = atomicsOf(parts.filter(({ shape }) => shape.kind !== 'union'));
  // A part that may be NULL may not get to raise the type.
  const least = (certain.length > 0 ? certain : sources).map(elementOf).map(storedElement);
  const settled = certain.length > 0 ? least.reduce(commonElement) === common : least.every((one) => one === common);
  const known = allKnown(parts.map(({ shape }) => valuesOf(shape)))?.flat();
  const values = known && coerceValues(known, common);
  if (values) return { ...constants(values, common), names };
  return vector(settled ? common : 'any', totalLength(parts), { names, classes: [] });
}

/** `c()` dispatches on its first argument, so factors and dates stay what they are. */
function combineAtomic(parts: readonly Part[]): Vector {
  const plain = combinePlain(parts);
  const [first] = atomicsOf(parts.slice(0, 1));
  if (!first || classesOfPart(first)?.length === 0 || first.classes?.includes('table')) return plain;
  const alike = parts.every(({ shape }) => shape.kind === 'vector' && shape.element === first.element);
  const dated = first.element === 'date' && parts[0]?.shape.kind === 'vector';
  return vector(alike || dated ? elementOf(first) : 'any', plain.length, { classes: undefined });
}

/** A name on nothing leaves empty names behind. */
const namesNothing = ({ name, shape }: Part): boolean => Boolean(name) && lengthOf(shape)[1] === 0;

function combineLists(given: readonly Part[]): List {
  const parts = given.filter(({ shape }) => shape.kind !== 'null');
  const lists = parts.map((part) => {
    const { shape } = part;
    if (isKind(shape, 'function', 'formula', 'environment')) return list([{ name: part.name ?? '', shape }]);
    const classed = isKind(shape, 'vector', 'matrix', 'null') && !atomicsOf([part]).every(isClassless);
    const own = classed ? listOf(vector('any', ONE), lengthOf(shape)) : asList(shape);
    const members = mayBeKind(shape, 'function', 'formula', 'environment') ? listOf() : own;
    if (!part.name) return members;
    const items = itemsOf(members);
    return items ? listOfItems(items, taggedNames(part)) : listOf(itemOf(members), members.length);
  });
  const length = lists.map((members) => members.length).reduce(addCounts, ZERO);
  const combined = listWith(concatFields(lists.map((members) => members.fields)), length);
  return given.some(namesNothing) && namesOf(combined)?.length === 0 ? listOf(itemOf(combined), length) : combined;
}

const isAtomic = (shape: Shape): boolean =>
  isKind(shape, 'vector', 'matrix', 'null') && optionOf(shape, 'matrix')?.element !== 'mixed';

const isCode = (shape: Shape, ...classes: string[]): boolean =>
  shape.kind === 'object' && shape.classes?.length === 1 && classes.includes(shape.classes[0] ?? '');

/** Quoted code among plain values, as in a plot's labels. An expression takes in the others; calls and names make a list. */
function combineCode(parts: readonly Part[]): Shape | undefined {
  const shapes = parts.map(({ shape }) => shape);
  const isPlainPart = (shape: Shape): boolean =>
    isCode(shape, 'expression', 'call', 'name') || (shape.kind === 'vector' && isClassless(shape));
  if (!shapes.every(isPlainPart)) return undefined;
  return shapes.some((shape) => isCode(shape, 'expression'))
    ? object(['expression'])
    : listOf(joinAll(shapes.map(asItem)));
}

const asItem = (shape: Shape): Shape => (shape.kind === 'vector' ? resized(shape, ONE) : shape);

/** What `c(...)` gives. The parts may be unions. */
export function combine(parts: readonly Part[]): Shape {
  const present = parts.filter(({ shape }) => shape.kind !== 'null');
  if (present.length === 0) return NULL;
  if (present.some(({ shape }) => optionOf(shape, 'object')))
    return combineCode(present) ?? unknown('`c` of an object, which may have a method');
  const length = totalLength(present);
  const nothing = present.every(({ shape }) => mayBeKind(shape, 'null')) ? NULL : UNREACHABLE;
  if (present.every(({ shape }) => isAtomic(shape))) {
    const combined = parts[0]?.shape.kind === 'null' ? combinePlain(present) : combineAtomic(present);
    const blank = parts.some(namesNothing) && combined.names?.length === 0;
    return join(blank ? { ...combined, names: undefined } : combined, nothing);
  }
  const [first] = atomicsOf(parts.slice(0, 1));
  const mayConvert = parts[0]?.shape.kind === 'unknown' || first?.element === 'date' || first?.element === 'factor';
  const listed = present.some(({ shape }) => !mayBeKind(shape, 'vector', 'matrix', 'null'));
  if (listed && !mayConvert) return combineLists(parts);
  const onlyLists = present.every(({ shape }) => !mayBeKind(shape, 'vector', 'matrix'));
  if (onlyLists) return join(combineLists(parts), nothing);
  // A list that is seen is not to pass for one that only cannot be ruled out.
  const showsList = !mayConvert && present.some(({ shape }) => isKind(shape, 'list', 'null'));
  const either = showsList && join(combineLists(parts), vector('any', length));
  return join(either || bareVector(mayConvert ? ANY_COUNT : length), nothing);
}

/** The leaves of nested lists, or `undefined` if some may be neither atomic nor a list. */
function leavesOf(shape: Shape): Shape | undefined {
  if (isBare(shape)) return join(ATOMIC, optionOf(shape, 'null') ?? UNREACHABLE);
  if (shape.kind === 'unknown') return undefined;
  const leaves = optionsOf(shape).map((option) => {
    if (option.kind === 'list' || option.kind === 'dataset') return leavesOf(itemOf(option));
    if (option.kind === 'matrix') return option.element === 'mixed' ? undefined : cellsOf(option);
    return isAtomic(option) ? option : undefined;
  });
  const known = allKnown(leaves);
  return known && joinAll(known);
}

/** What `unlist` makes of a list or dataset. */
export function flatten(source: List | Dataset): Shape {
  const members = asList(source);
  const { exact } = members.fields;
  // Nested lists are named and coerced as a whole, so only the type and length of their leaves carry over.
  const entries = members.fields.entries.map(({ name, shape }) => ({
    name,
    shape:
      shape.kind === 'list' || shape.kind === 'dataset'
        ? mapOptions(flatten(shape), (leaves) => (leaves.kind === 'vector' ? resized(leaves, leaves.length) : leaves))
        : shape,
  }));
  if (exact && entries.every(({ shape }) => isAtomic(shape))) {
    const parts = entries.filter(({ shape }) => shape.kind !== 'null');
    if (parts.length === 0) return NULL;
    const sources = atomicsOf(parts);
    const factors = sources.every(({ element }) => element === 'factor' || element === 'any');
    // Whether a NULL among factors leaves a factor depends on where it stands.
    const element = entries.every(({ shape }) => shape.kind === 'vector' && shape.element === 'factor')
      ? 'factor'
      : 'any';
    const whole = factors ? vector(element, totalLength(parts)) : combinePlain(parts);
    // A name on nothing, at any depth, leaves empty names behind.
    const mayBeBlank = members.fields.entries.some(
      ({ name, shape }, at) => entries[at]?.shape.kind === 'null' && (name || lengthOf(shape)[1] > 0),
    );
    const result = mayBeBlank && whole.names?.length === 0 ? { ...whole, names: undefined } : whole;
    return parts.every(({ shape }) => mayBeKind(shape, 'null')) ? orNull(result) : result;
  }
  const item = itemOf(members);
  const leaves = leavesOf(item);
  if (!leaves) return ANY_VECTOR;
  const leaf = optionOf(leaves, 'vector');
  if (!leaf) return NULL;
  const flat = item.kind === 'vector';
  const length = flat ? multiplyCounts(members.length, item.length) : ANY_COUNT;
  const element = leaf.element === 'factor' && !flat ? 'any' : leaf.element;
  const result = vector(element === 'date' ? 'number' : element, length);
  return flat && members.length[0] > 0 ? result : orNull(result);
}
