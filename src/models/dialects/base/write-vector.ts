/** Replacement in atomic vectors and arrays. */
import {
  ANY_COUNT,
  ATOMIC,
  type Constant,
  constants,
  type Element,
  exactCount,
  exactly,
  type Interval,
  intervals,
  isAmong,
  isKind,
  join,
  lengthOf,
  listOf,
  mapOptions,
  type Matrix,
  MAX_LISTED,
  multiplyCounts,
  type Names,
  resized,
  type Shape,
  valuesOf,
  type Vector,
} from '../../../../lattice/index.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import { isClassless } from '../../shared/cells.js';
import { coerceValues, commonElement } from '../../shared/coerce.js';
import { assumeAtomic, bareVector, cellsOf, isBare } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';
import { failOnLength, followsPlainRules, indexesItself } from './failures.js';
import { failOnCells } from './read-part.js';
import { ALL, grownCount, namesIn, pickedCount, positionsOf, type Subscript } from './subscript.js';

/** The type of `target` once `value` is stored in it. Factors and dates convert the value instead. */
function elementAfter(target: Element, value: Element): Element {
  if (target === 'factor' || target === 'date' || target === 'any') return target;
  return commonElement(target, value);
}

/** A vector after some of its items are replaced by an atomic value. */
export function overwritten(target: Vector, value: Vector, length: Interval = ANY_COUNT): Vector {
  return { ...resized(target, length), element: elementAfter(target.element, value.element) };
}

function namesAfter(target: Vector, index: Subscript): Names | undefined {
  const { names } = target;
  const count = exactCount(target.length);
  const added = namesIn(index);
  if (added && names && count !== undefined && count <= MAX_LISTED) {
    const own = names.length > 0 ? names : new Array<string>(count).fill('');
    return [...own, ...new Set(added.filter((name) => !isAmong(names, name)))];
  }
  if (index.kind === 'string' || index.kind === 'any') return undefined;
  const kept = count !== undefined && exactCount(grownCount(index, target.length)) === count;
  return kept || names?.length === 0 ? names : undefined;
}

function foldedValues(
  target: Vector,
  positions: readonly number[] | undefined,
  value: Vector,
  element: Element,
): readonly Constant[] | undefined {
  const [old, given] = [valuesOf(target), value.values];
  if (!old || !given || !positions?.every((at) => at >= 0 && at < old.length + positions.length)) return undefined;
  const values: (Constant | undefined)[] = [...old];
  for (const [i, at] of positions.entries()) values[at] = given[i % given.length];
  const complete = allKnown([...values]);
  return complete && coerceValues(complete, element);
}

function writeAtomic(target: Vector, index: Subscript, value: Vector): Vector {
  const names = namesAfter(target, index);
  const length = index.kind === 'string' && names ? exactly(names.length) : grownCount(index, target.length);
  const result = { ...overwritten(target, value, length), names };
  const values =
    isClassless(target) && foldedValues(target, positionsOf(index, target.length, names), value, result.element);
  return values && values.length === exactCount(length) ? { ...constants(values, result.element), names } : result;
}

/** `x[i] <- value` on an atomic vector. */
export function writeVector(call: Call, target: Vector, index: Subscript, value: Shape): Shape {
  const length = grownCount(index, target.length);
  const converts = target.element === 'factor' || target.element === 'date';
  if (value.kind === 'unknown' || isBare(value)) return converts ? resized(target, length) : bareVector(length);
  const picked = pickedCount(index, target.length);
  if (lengthOf(value)[1] === 0 && picked[0] > 0 && target.length[0] > 0 && index.values && isClassless(target)) {
    return failOnLength(call, 0, plural(picked[0], 'element'));
  }
  return mapOptions(value, (option) => {
    const given = option.kind === 'matrix' ? cellsOf(option) : option;
    if (given.kind === 'null' || converts)
      return given.kind === 'null'
        ? join(target, resized(target, length))
        : { ...resized(target, length), names: namesAfter(target, index) };
    if (given.kind === 'vector') {
      const result = writeAtomic(target, index, given);
      // Nothing stored in an empty vector leaves its type alone.
      return target.length[0] === 0 && given.length[0] === 0 ? join(result, target) : result;
    }
    if (target.classes?.length) return call.unknown();
    if (target.length[1] === 0 && lengthOf(given)[1] === 0) return join(target, listOf());
    const grown = intervals.join(length, target.length);
    return given.kind === 'list' && isClassless(target) ? listOf(undefined, grown) : bareVector(grown);
  });
}

/** `x[[i]] <- value` on an atomic vector. */
export function writeVectorItem(call: Call, target: Vector, index: Subscript, value: Shape): Shape {
  const given = exactCount(lengthOf(value));
  if (
    isKind(value, 'vector', 'null') &&
    given !== undefined &&
    given !== 1 &&
    isClassless(target) &&
    target.length[0] > 0
  ) {
    return failOnLength(call, given, 'one element of an atomic vector');
  }
  return writeVector(call, target, index, value);
}

function failOnRecycling(call: Call, target: Matrix, indices: readonly Subscript[], value: Shape): Shape | undefined {
  const counts = indices.map((index, axis) => pickedCount(index, target.dims?.[axis] ?? ANY_COUNT));
  const [needed, given] = [exactCount(counts.reduce(multiplyCounts)), exactCount(lengthOf(value))];
  if (!needed || given === undefined || (given > 0 && needed % given === 0)) return undefined;
  return followsPlainRules(target) && isKind(value, 'vector', 'matrix')
    ? failOnLength(call, given, plural(needed, 'cell'))
    : undefined;
}

/** `m[...] <- value`. A value that is not known is taken not to be a list, which would undo the dimensions. */
export function writeMatrix(call: Call, target: Matrix, indices: readonly Subscript[], value: Shape): Shape {
  const [index = ALL] = indices;
  const checked = indices.length > 1 && !indexesItself(target);
  const failure = checked
    ? (failOnCells(call, target, indices) ?? failOnRecycling(call, target, indices, value))
    : undefined;
  if (failure) return failure;
  const given = assumeAtomic(value);
  const changed = mapOptions(given.kind === 'unknown' ? ATOMIC : given, (option) => {
    if (target.element === 'mixed' || option.kind === 'null') return target;
    const atomic = option.kind === 'vector' || option.kind === 'matrix' ? option.element : 'mixed';
    if (atomic === 'mixed')
      return target.classes?.length ? call.unknown() : join({ ...target, element: 'mixed' }, listOf());
    return { ...target, element: elementAfter(target.element, atomic) };
  });
  const size = lengthOf(target);
  const isLonger = index.length[0] > size[0] && size[1] < Infinity;
  const inside =
    index.matrix === true ||
    (index.kind === 'bool' && !isLonger) ||
    index.kind === 'all' ||
    grownCount(index, size)[1] <= size[0];
  // A lone index past the end turns the matrix into a longer vector.
  return indices.length > 1 || inside
    ? changed
    : join(
        changed,
        mapOptions(changed, (option) => (option.kind === 'matrix' ? cellsOf(option, ANY_COUNT) : option)),
      );
}
