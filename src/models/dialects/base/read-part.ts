/** `[` on everything but a dataset. */
import {
  ANY_COUNT,
  ANY_FORMULA,
  anyField,
  atMost,
  constants,
  type Dataset,
  exactCount,
  exactNames,
  fieldShape,
  hasField,
  type Interval,
  join,
  joinAll,
  lengthOf,
  list,
  type List,
  listOf,
  matrix,
  type Matrix,
  multiplyCounts,
  type Names,
  NULL,
  type Option,
  orNull,
  type Shape,
  UNREACHABLE,
  type Vector,
  unknown,
} from '../../../../lattice/index.js';
import { plural } from '../../../project/printable.js';
import type { Call } from '../../call.js';
import { isClassless } from '../../shared/cells.js';
import { cellsOf, classesOfPart, leftOf, partOf } from '../../shared/items.js';
import { failOnBounds, failOnDimensions, failOnFunction, followsPlainRules, indexesItself } from './failures.js';
import { isTable } from './frame-layout.js';
import { labelsAlong } from './margins.js';
import { ALL, namesIn, pick, pickedCount, pickNames, positionsOf, type Subscript, within } from './subscript.js';

export function partOfVector(source: Vector, index: Subscript): Vector {
  if (index.kind === 'all') return source;
  const positions = positionsOf(index, source.length, source.names);
  const names = index.kind === 'string' && source.names?.length === 0 ? undefined : pickNames(source.names, positions);
  const values = pick(source.values, positions);
  const classes = classesOfPart(source);
  if (values) return { ...constants(values, source.element), names, classes };
  return { ...partOf(source, pickedCount(index, source.length)), names };
}

export function partOfList(source: List, index: Subscript): List {
  if (index.kind === 'all') return source;
  const { fields } = source;
  const positions = positionsOf(index, source.length, exactNames(fields));
  const entries = fields.exact ? pick(fields.entries, positions) : undefined;
  if (entries) return leftOf(source, list(entries));
  const names = namesIn(index);
  if (names?.every((name) => hasField(fields, name))) {
    return list(names.map((name) => ({ name, shape: fieldShape(fields, name) })));
  }
  const excludes = index.kind === 'number' && index.values?.every((value) => Number(value) <= 0);
  const inside = excludes === true || (positions !== undefined && within(positions, source.length[0]));
  return listOf(inside ? anyField(fields) : orNull(anyField(fields)), pickedCount(index, source.length));
}

const DIMENSION_NOUNS = ['row', 'column'];

/** The first error of a full set of indices into an array, if there surely is one. */
export function failOnCells(call: Call, source: Matrix, indices: readonly Subscript[]): Shape | undefined {
  if (source.dims && source.dims.length !== indices.length) return failOnDimensions(call, source, indices.length);
  for (const [axis, index] of indices.entries()) {
    const noun = DIMENSION_NOUNS[axis] ?? 'slice';
    const failure = failOnBounds(call, index, source.dims?.[axis] ?? ANY_COUNT, labelsAlong(source, axis), noun);
    if (failure) return failure;
    const most = source.dims?.[axis]?.[1] ?? Infinity;
    if (index.kind === 'bool' && index.length[0] > most && followsPlainRules(source)) {
      return call.fail('out-of-bounds', `a condition of length ${index.length[0]} picks among ${plural(most, noun)}`);
    }
  }
  return undefined;
}

interface Axis {
  readonly count: Interval;
  readonly names: Names | undefined;
}

const isOne = ({ count }: Axis): boolean => exactCount(count) === 1;
const mayBeOne = ({ count }: Axis): boolean => count[0] <= 1 && count[1] >= 1;

function blockOf(source: Matrix, axes: readonly Axis[]): Shape {
  if (isTable(source) && source.classes?.length !== 1) {
    return unknown('versions of R differ on whether a part of this table keeps its class');
  }
  const classes = isTable(source) ? ['table'] : isClassless(source) ? [] : undefined;
  const margins =
    axes.length === source.dims?.length && axes.every(({ count }) => count[0] > 0 || count[1] === Infinity)
      ? source.margins
      : undefined;
  return matrix(
    source.element,
    axes.map(({ count }) => count),
    { rowNames: axes[0]?.names, columnNames: axes[1]?.names, margins, classes },
  );
}

/** An array without its dimensions of extent one. */
function dropped(source: Matrix, axes: readonly Axis[]): Shape {
  const left = axes.filter((axis) => !isOne(axis));
  const lasting = left.filter((axis) => !mayBeOne(axis));
  const outcomes: Shape[] = [];
  if (lasting.length <= 1) {
    const cells = cellsOf(source, axes.map(({ count }) => count).reduce(multiplyCounts));
    const unnamed = axes.every(({ names }) => names?.length === 0);
    const names = unnamed ? [] : lasting[0]?.names;
    const classes = isClassless(source) ? [] : undefined;
    outcomes.push(cells.kind === 'vector' ? { ...cells, names, classes } : cells);
  }
  if (left.length === 2 || (left.length > 2 && left.length === lasting.length)) outcomes.push(blockOf(source, left));
  else if (left.length > 2)
    outcomes.push(matrix(source.element, null, { classes: isClassless(source) ? [] : undefined }));
  return joinAll(outcomes);
}

function axesOf(source: Matrix, indices: readonly Subscript[]): Axis[] {
  return indices.map((index, axis) => {
    const [extent, names] = [source.dims?.[axis] ?? ANY_COUNT, labelsAlong(source, axis)];
    const picked = index.kind === 'all' ? names : pickNames(names, positionsOf(index, extent, names));
    return { count: pickedCount(index, extent), names: namesIn(index) ?? picked };
  });
}

export const dropExtents = (source: Matrix): Shape =>
  source.dims
    ? dropped(
        source,
        axesOf(
          source,
          source.dims.map(() => ALL),
        ),
      )
    : join(cellsOf(source), matrix(source.element, null, { classes: undefined }));

/** A matrix whose class is not known may be a series of a package that is loaded. */
const mayBeSeries = (call: Call, source: Matrix, name: 'zoo' | 'xts'): boolean =>
  source.classes?.includes(name) ?? call.isLoaded(name);

function partOfMatrix(call: Call, source: Matrix, indices: readonly Subscript[], drop: boolean | undefined): Shape {
  const [index = ALL] = indices;
  if (indexesItself(source)) return call.unknown();
  if (indices.length <= 1) {
    if (index.kind === 'all') return source;
    const picksCells = index.matrix !== false && index.kind !== 'bool';
    const count = pickedCount(index, lengthOf(source));
    // A lone index picks the rows of a series.
    if (mayBeSeries(call, source, 'zoo'))
      return join(cellsOf(source, ANY_COUNT), matrix(source.element, undefined, { classes: undefined }));
    return cellsOf(source, picksCells ? atMost(count) : count);
  }
  const failure = failOnCells(call, source, indices);
  if (failure) return failure;
  const axes = axesOf(source, indices);
  return join(
    drop === true && !mayBeSeries(call, source, 'xts') ? UNREACHABLE : blockOf(source, axes),
    drop === false ? UNREACHABLE : dropped(source, axes),
  );
}

/** `x[...]`. */
export function readPart(call: Call, source: Exclude<Option, Dataset>, indices: readonly Subscript[]): Shape {
  const [index = ALL] = indices;
  switch (source.kind) {
    case 'null':
      return NULL;
    case 'vector': {
      if (indices.length > 1) return failOnDimensions(call, source, indices.length);
      const part = partOfVector(source, index);
      return source.levels && call.flag('drop', false) !== false ? { ...part, levels: undefined } : part;
    }
    case 'list':
      return indices.length > 1 ? failOnDimensions(call, source, indices.length) : partOfList(source, index);
    case 'matrix':
      return partOfMatrix(call, source, indices, call.flag('drop', true));

    case 'function':
      return failOnFunction(call);
    case 'formula':
      return ANY_FORMULA;
    default:
      return call.unknown('a part of an object');
  }
}
