/** Calling a function along the rows or columns of an array. */
import {
  ANY_COUNT,
  type Element,
  exactCount,
  type Interval,
  isKind,
  join,
  lengthOf,
  listOf,
  mapOptions,
  type Matrix,
  matrix,
  mayBeKind,
  type Names,
  NULL,
  numbersOf,
  ONE,
  oneOf,
  optionOf,
  orNull,
  type Shape,
  UNREACHABLE,
  vector,
  type Vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { storedElement } from '../../shared/coerce.js';
import { assumeAtomic, cellsOf } from '../../shared/items.js';
import { simplifiedIf } from './apply.js';
import { asMatrix } from './matrices.js';

export const asArray = (source: Shape): Matrix =>
  source.kind === 'matrix' ? source : source.kind === 'dataset' ? asMatrix(source) : matrix('any', null);

export const extentOf = (source: Matrix, axis: number): Interval => source.dims?.[axis] ?? ANY_COUNT;

export const labelsAlong = (source: Matrix, axis: number): Names | undefined =>
  [source.rowNames, source.columnNames][axis];

/** What the function is given: the array without the margins. */
function sliceOf(source: Matrix, margins: readonly number[] | undefined): Shape {
  const element = source.element === 'mixed' ? 'mixed' : source.element === 'factor' ? 'any' : source.element;
  const left = margins && source.dims?.map((_, axis) => axis).filter((axis) => !margins.includes(axis));
  if (!left)
    return join(cellsOf(matrix(element), ANY_COUNT), source.dims?.length === 2 ? UNREACHABLE : matrix(element, null));
  if (left.length > 1)
    return matrix(
      element,
      left.map((axis) => extentOf(source, axis)),
    );
  const [axis] = left;
  const cells = cellsOf(matrix(element), axis === undefined ? ONE : extentOf(source, axis));
  return cells.kind === 'vector' && axis !== undefined ? { ...cells, names: labelsAlong(source, axis) } : cells;
}

/** Over several margins, each cell gets an answer, and longer answers add a dimension in front. */
function overMargins(source: Matrix, margins: readonly number[], answer: Vector, element: Element): Shape {
  const extents = margins.map((margin) => extentOf(source, margin));
  const [first, second] = margins.map((margin) => labelsAlong(source, margin));
  const isFilled = extents.every(([least]) => least > 0);
  if (exactCount(answer.length) === 1)
    return matrix(element, extents, isFilled ? { rowNames: first, columnNames: second } : {});
  const size = exactCount(answer.length);
  if (!size) return matrix('mixed', null);
  const stacked = matrix(element, [answer.length, ...extents], { rowNames: answer.names, columnNames: first });
  // With nothing to apply it to, the answers get no dimension.
  return isFilled ? stacked : join(stacked, matrix(element, extents));
}

export function applyToMargins(call: Call): Shape {
  const source = asArray(call.shape('X'));
  const margins = numbersOf(call.shape('MARGIN'))?.map((axis) => axis - 1);
  const each = call.repeatedly(() =>
    call.invoke(call.shape('FUN'), [{ shape: sliceOf(source, margins) }, ...call.dots]),
  );
  const answer = assumeAtomic(each);
  const atomic = answer.kind === 'vector' && call.flag('simplify', true) ? answer : undefined;
  const single = atomic && exactCount(atomic.length) === 1;
  const element = answer.kind === 'vector' && answer.element !== 'factor' ? storedElement(answer.element) : 'any';
  const [axis] = margins ?? [];
  if (axis === undefined || margins?.length !== 1) {
    if (!margins) return single ? oneOf(vector(element), matrix(element, null)) : call.unknown();
    return atomic ? overMargins(source, margins, atomic, element) : matrix('mixed', null);
  }
  const count = extentOf(source, axis);
  const labels = labelsAlong(source, axis);
  if (single) return vector(element, count, { names: count[0] > 0 ? labels : undefined });
  // With nothing to apply it to, R gives an empty part of one trial answer, class and all.
  if (count[0] === 0 && count[1] < Infinity && mayBeKind(each, 'dataset', 'model', 'object')) return call.unknown();
  const answers = listOf(each, [Math.max(count[0], 1), Math.max(count[1], 1)]);
  if (isKind(each, 'list', 'dataset', 'model') || call.flag('simplify', true) === false)
    return count[0] > 0 ? answers : orNull(listOf(each));
  if (each.kind === 'null') return call.has('simplify') ? orNull(answers) : NULL;
  const simplified = mapOptions(simplifiedIf(call, 'simplify', answers), (option) =>
    option.kind === 'matrix'
      ? { ...option, rowNames: atomic?.names, columnNames: atomic && labels }
      : option.kind === 'vector'
        ? vector(element, count)
        : option,
  );
  // No rows, factors, and answers without any value all give a vector.
  const flat = lengthOf(each)[0] === 0 || count[0] === 0 || optionOf(each, 'vector')?.classes?.length !== 0;
  // Unlike `sapply`, it keeps the list if the first answer is one.
  const mayBeList = answer.kind === 'union' && mayBeKind(answer, 'list', 'dataset', 'model', 'object');
  return oneOf(
    simplified,
    flat ? vector(element) : UNREACHABLE,
    mayBeList ? listOf(each, count) : UNREACHABLE,
    optionOf(each, 'null') ?? UNREACHABLE,
  );
}
