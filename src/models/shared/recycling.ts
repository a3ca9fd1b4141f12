/** The length, names and dimensions of an operation on two atomic operands. */
import {
  ANY_COUNT,
  dimensions,
  type Element,
  exactCount,
  type Interval,
  join,
  lengthOf,
  matrix,
  type Matrix,
  nameLists,
  type Names,
  type Shape,
  UNREACHABLE,
  vector,
  type Vector,
} from '../../../lattice/index.js';
import { type Cells, isClassless, NONE, orEmpty, recycled } from './cells.js';

/** What the cells of the result are. */
export interface Contents {
  readonly element: Element;
  readonly classes: Names | undefined;
}

/** Two time series are cut to their common window first. */
const mayBeSeries = (cells: Cells): boolean =>
  cells.element !== 'factor' &&
  cells.element !== 'date' &&
  (cells.classes?.some((name) => name === 'ts' || name === 'zoo') ?? true);

/** The names of the first operand that is named and as long as the result. */
function combinedNames(operands: readonly Vector[], length: Interval): Names | undefined {
  const size = exactCount(length);
  const candidates = operands.filter(({ names, length: own }) => names?.length !== 0 && own[1] >= length[0]);
  const [first] = candidates;
  if (!first) return NONE;
  return size !== undefined && first.names?.length === size ? first.names : undefined;
}

function combineMatrices(a: Matrix, b: Matrix, contents: Contents): Shape {
  const { element, classes } = contents;
  if (mayBeSeries(a) && mayBeSeries(b)) return matrix(element, a.dims?.map(() => ANY_COUNT) ?? null, { classes });
  const dims = dimensions.meet(a.dims, b.dims);
  if (dims === null) return isClassless(a) && isClassless(b) ? UNREACHABLE : matrix(element, null, { classes });
  // The first operand's dimnames win as a whole, even if they hold only NULLs.
  const named = Boolean(a.rowNames?.length) || Boolean(a.columnNames?.length);
  const pick = (key: 'rowNames' | 'columnNames'): Names | undefined =>
    named ? a[key] : nameLists.join(a[key], b[key]);
  return matrix(element, dims ?? null, { classes, rowNames: pick('rowNames'), columnNames: pick('columnNames') });
}

/**
 * An empty vector, and a longer vector against a 1 x 1 matrix, drop the dimensions. Both are assumed not to happen
 * where nothing bounds the vector's length or the matrix's rows.
 */
function combineMixed(array: Matrix, other: Vector, contents: Contents): Shape {
  const { element, classes } = contents;
  const size = lengthOf(array);
  const [shortest, longest] = other.length;
  const aligned = mayBeSeries(array) && mayBeSeries(other) && longest > 1;
  const kept = aligned
    ? matrix(element, array.dims?.map(orEmpty) ?? null, { classes })
    : matrix(element, array.dims ?? null, {
        classes,
        rowNames: array.rowNames,
        columnNames: array.columnNames,
        margins: array.margins,
      });
  const mayEmpty = shortest === 0 && longest < Infinity && size[1] > 0;
  const rows = array.dims?.[0] ?? ANY_COUNT;
  const mayOutgrow = longest > 1 && size[0] <= 1 && size[1] >= 1 && rows[1] < Infinity;
  if (!mayEmpty && !mayOutgrow) return kept;
  const surely = (longest === 0 && size[0] > 0) || (shortest > 1 && exactCount(size) === 1);
  const dropped = vector(element, other.length, { classes: classes?.length === 0 ? classes : undefined });
  return join(surely ? UNREACHABLE : kept, dropped);
}

export function combineCells(a: Cells, b: Cells, contents: Contents): Shape {
  if (a.kind === 'matrix') {
    return b.kind === 'matrix' ? combineMatrices(a, b, contents) : combineMixed(a, b, contents);
  }
  if (b.kind === 'matrix') return combineMixed(b, a, contents);
  const length = recycled([a.length, b.length]);
  const { element, classes } = contents;
  const aligned = mayBeSeries(a) && mayBeSeries(b) && a.length[1] > 1 && b.length[1] > 1;
  if (aligned) return vector(element, orEmpty(length), { classes });
  // An operator leaves an empty result without the class of a table.
  if (length[0] === 0 && classes?.includes('table')) return vector(element, length, { classes: undefined });
  const plain = isClassless(a) && isClassless(b);
  return vector(element, length, { classes, names: plain ? combinedNames([a, b], length) : undefined });
}
