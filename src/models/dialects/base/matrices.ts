/** Other values seen as matrices. */
import {
  ANY_COUNT,
  anyField,
  cellElements,
  type Dataset,
  exactCount,
  exactly,
  exactNames,
  type Interval,
  isKind,
  join,
  lengthOf,
  type Matrix,
  matrix,
  type MatrixDetails,
  MAX_RANK,
  type Names,
  NULL,
  numbersOf,
  ONE,
  optionOf,
  optionsOf,
  type Shape,
  unknown,
  UNREACHABLE,
  valuesOf,
  type Vector,
  withoutNull,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { isClassless } from '../../shared/cells.js';
import { coerceValues } from '../../shared/coerce.js';
import { assumeAtomic, cellsOf, classesOfPart, itemsOf, namesOf } from '../../shared/items.js';
import { isTable } from './frame-layout.js';

/** The type of the cells that a value fills a matrix with. */
export function cellElement(shape: Shape): Matrix['element'] {
  const source = assumeAtomic(withoutNull(shape));
  if (source.kind === 'unknown' || !isKind(source, 'vector', 'matrix')) return 'mixed';
  const types = optionsOf(source).map((option) => (option as Vector | Matrix).element);
  const type = types.reduce((a, b) => cellElements.join(a, b));
  return type === 'factor' ? 'any' : type === 'date' ? 'number' : type;
}

/** The names that a value gives to one dimension; `[]` for none. */
export function labelsOf(value: Shape | undefined): Names | undefined {
  const values = value?.kind === 'vector' && !isClassless(value) ? undefined : valuesOf(value);
  return values && (coerceValues(values, 'string') as Names | undefined);
}

export const UNNAMED_MARGINS: Names = ['', ''];

export const hasUnnamedMargins = ({ margins }: Matrix): boolean => margins?.join() === ',';

/** It surely has two dimensions, and names on neither. */
export const isBareMatrix = ({ dims, rowNames, columnNames }: Matrix): boolean =>
  dims?.length === 2 && rowNames?.length === 0 && columnNames?.length === 0;

/** The first two sets of names in a `dimnames` list. */
export function dimnamesOf(value: Shape): MatrixDetails {
  const items = value.kind === 'null' || value.kind === 'list' ? itemsOf(value) : undefined;
  const isUnnamedPair = value.kind === 'list' && exactNames(value.fields)?.join() === ',';
  return {
    rowNames: items && labelsOf(items[0] ?? NULL),
    columnNames: items && labelsOf(items[1] ?? NULL),
    margins: isUnnamedPair ? UNNAMED_MARGINS : undefined,
  };
}

/** An array with the extents that `dim` holds; with a single one it counts as a vector. */
export function arrayOf(element: Matrix['element'], dim: Shape, details: MatrixDetails): Shape {
  const rank = lengthOf(dim);
  const count = exactCount(rank);
  const dims =
    numbersOf(dim)?.map((extent) => exactly(Math.trunc(extent))) ??
    (count && count <= MAX_RANK ? new Array<Interval>(count).fill(ANY_COUNT) : null);
  const array = matrix(element, dims, details);
  return join(rank[1] > 1 ? array : UNREACHABLE, rank[0] <= 1 ? cellsOf(array) : UNREACHABLE);
}

/** Anything but numbers and logicals turns a table's cells into strings. */
function tableElement(data: Dataset): Matrix['element'] {
  const types = data.fields.entries
    .filter((entry) => !entry.optional)
    .map(({ shape }) => optionOf(assumeAtomic(shape), 'vector')?.element);
  const all = assumeAtomic(anyField(data.fields));
  if (all.kind !== 'vector') return 'mixed';
  // Without rows, the result is logical.
  if (data.rows[0] === 0) return 'any';
  if (types.some((type) => type === 'string' || type === 'factor')) return 'string';
  return all.element === 'number' || all.element === 'bool' ? all.element : 'any';
}

export function asMatrix(source: Shape): Matrix {
  if (source.kind === 'matrix' && source.dims?.length === 2) {
    return isClassless(source) || isTable(source) ? source : { ...source, classes: undefined };
  }
  if (source.kind === 'dataset') {
    const flat = isKind(anyField(source.fields), 'vector', 'list');
    const details = { columnNames: flat ? exactNames(source.fields) : undefined, classes: [] };
    return matrix(tableElement(source), [source.rows, flat ? lengthOf(source) : ANY_COUNT], details);
  }
  const column = source.kind === 'list' || (source.kind === 'vector' && classesOfPart(source) !== undefined);
  if (!column)
    return matrix(source.kind === 'vector' && source.element === 'number' ? 'number' : 'mixed', undefined, {
      classes: undefined,
    });
  const rowNames = namesOf(source);
  return matrix(cellElement(source), [source.length, ONE], { rowNames, columnNames: [], classes: [] });
}

/** Whether an operand may be one of the Matrix package's objects, whose methods give more of them. */
export function mayBeFormal(call: Call, ...operands: Shape[]): boolean {
  return operands.some(
    (operand) => operand.kind === 'object' || (operand.kind === 'unknown' && call.isLoaded('Matrix')),
  );
}

export function transpose(source: Shape): Shape {
  if (source.kind === 'unknown' || isKind(source, 'object', 'model'))
    return source.kind === 'unknown' ? matrix('mixed') : unknown('the transpose of an object');
  if (source.kind === 'vector' && isTable(source)) {
    const margins = source.margins && ['', ...source.margins];
    return matrix(source.element, [ONE, source.length], {
      columnNames: source.names,
      margins,
      classes: source.classes,
    });
  }
  const { element, dims, rowNames, columnNames, margins, classes } = asMatrix(source);
  const timed = classes?.includes('ts') === true || (source.kind === 'vector' && !isClassless(source));
  return matrix(source.kind === 'vector' && !isClassless(source) ? 'any' : element, dims?.toReversed(), {
    rowNames: columnNames,
    // A list's shape does not tell blank names from none.
    columnNames: source.kind === 'list' && !rowNames?.length ? undefined : rowNames,
    margins: margins?.toReversed(),
    classes: timed ? undefined : classes,
  });
}
