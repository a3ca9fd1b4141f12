/** Making matrices and arrays. */
import {
  ANY_COUNT,
  anyField,
  cellElements,
  type Dataset,
  type Element,
  exactCount,
  exactly,
  exactNames,
  type Interval,
  isKind,
  join,
  lengthOf,
  mapOptions,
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
  resized,
  scalar,
  type Shape,
  unknown,
  UNREACHABLE,
  valuesOf,
  type Vector,
  withoutNull,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import type { Rows } from '../model.js';
import { coerceValues } from '../shared/coerce.js';
import { assumeAtomic, cellsOf, classesOfPart, isPlain, itemsOf, namesOf } from '../shared/items.js';
import { countArgument } from './constructors.js';
import { isTable } from './frame-layout.js';
import { dropExtents } from './read-part.js';
import { pick } from './subscript.js';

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
  const values = value?.kind === 'vector' && !isPlain(value) ? undefined : valuesOf(value);
  return values && (coerceValues(values, 'string') as Names | undefined);
}

/** The first two sets of names in a `dimnames` list. */
export function dimnamesOf(value: Shape): MatrixDetails {
  const items = value.kind === 'null' || value.kind === 'list' ? itemsOf(value) : undefined;
  return { rowNames: items && labelsOf(items[0] ?? NULL), columnNames: items && labelsOf(items[1] ?? NULL) };
}

function makeMatrix(call: Call): Shape {
  const data = call.shape('data', scalar('bool'));
  const size = data.kind === 'dataset' || !isKind(data, 'model', 'object') ? lengthOf(data) : ANY_COUNT;
  const fitted = (other: Interval): Interval => {
    const count = exactCount(other);
    return count ? [Math.ceil(size[0] / count), Math.ceil(size[1] / count)] : ANY_COUNT;
  };
  const [rows, columns] = [countArgument(call, 'nrow', 1), countArgument(call, 'ncol', 1)];
  const dims = !call.has('nrow') ? [fitted(columns), columns] : [rows, call.has('ncol') ? columns : fitted(rows)];
  return matrix(cellElement(data), dims, { ...dimnamesOf(call.shape('dimnames', NULL)), classes: [] });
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

function makeArray(call: Call): Shape {
  const details = { ...dimnamesOf(call.shape('dimnames', NULL)), classes: [] };
  return arrayOf(cellElement(call.shape('data', scalar('bool'))), call.shape('dim', scalar('number')), details);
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
    return isPlain(source) || isTable(source) ? source : { ...source, classes: undefined };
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
  const { element, dims, rowNames, columnNames, classes } = asMatrix(source);
  const timed = classes?.includes('ts') === true || (source.kind === 'vector' && !isPlain(source));
  return matrix(source.kind === 'vector' && !isPlain(source) ? 'any' : element, dims?.toReversed(), {
    rowNames: columnNames,
    // A list's shape does not tell blank names from none.
    columnNames: source.kind === 'list' && !rowNames?.length ? undefined : rowNames,
    classes: timed ? undefined : classes,
  });
}

function permute(call: Call): Shape {
  const source = call.shape('a');
  if (source.kind !== 'matrix') return source.kind === 'vector' ? resized(source, source.length) : call.unknown();
  const order = call.has('perm')
    ? numbersOf(call.shape('perm'))?.map((axis) => axis - 1)
    : source.dims?.map((_, axis) => axis).toReversed();
  const dims = (call.flag('resize', true) ? pick(source.dims, order) : undefined) ?? source.dims?.map(() => ANY_COUNT);
  const keepsClass = isPlain(source) || (isTable(source) && call.dots.length === 0);
  return matrix(source.element, dims ?? null, { classes: keepsClass ? source.classes : undefined });
}

const likeCells =
  (element: Element, formal: string) =>
  (call: Call): Shape => {
    const source = call.shape(formal);
    return matrix(element, source.kind === 'matrix' || source.kind === 'dataset' ? asMatrix(source).dims : undefined);
  };

export const arrayRows: Rows = {
  matrix: { signature: 'data, nrow, ncol, byrow:flag, dimnames', result: makeMatrix, wholeUnions: true, strict: true },
  array: { signature: 'data, dim, dimnames', result: makeArray, wholeUnions: true, strict: true },
  'as.matrix': {
    signature: 'x, ...',
    result: (call) => (call.dots.length > 0 ? matrix('mixed') : asMatrix(call.shape('x'))),
  },
  'data.matrix': {
    signature: 'frame, rownames.force:flag',
    result: (call) =>
      call.shape('frame').kind === 'dataset'
        ? { ...asMatrix(call.shape('frame')), element: 'number' }
        : asMatrix(call.shape('frame')),
    strict: true,
  },
  'as.array': {
    signature: 'x, ...',
    result: (call) =>
      mapOptions(call.shape('x'), (source) =>
        source.kind === 'vector'
          ? { ...source, values: undefined, names: source.names?.length ? source.names : undefined }
          : source.kind === 'matrix'
            ? source
            : call.unknown(),
      ),
  },
  t: {
    signature: 'x',
    result: (call) => (mayBeFormal(call, call.shape('x')) ? call.unknown() : transpose(call.shape('x'))),
    strict: true,
  },
  aperm: { signature: 'a, perm, resize:flag, ...', result: permute },
  drop: {
    signature: 'x',
    result: (call) =>
      mapOptions(call.shape('x'), (source) => (source.kind === 'matrix' ? dropExtents(source) : source)),
    strict: true,
  },
  'upper.tri lower.tri': { signature: 'x:shape, diag:flag', result: likeCells('bool', 'x'), strict: true },
  'row col': {
    signature: 'x:shape, as.factor:flag',
    result: (call) => likeCells(call.flag('as.factor', false) === false ? 'number' : 'any', 'x')(call),
    strict: true,
  },
  arrayInd: { signature: 'ind, .dim, .dimnames, useNames:flag', result: matrix('number'), strict: true },
};
