/** Linear algebra, with base R's matrices and those of the Matrix package. */
import {
  ANY_COUNT,
  constant,
  exactCount,
  fieldShape,
  type Interval,
  intervals,
  isKind,
  join,
  lengthOf,
  list,
  mapOptions,
  matrix,
  type Matrix,
  type MatrixDetails,
  multiplyCounts,
  NULL,
  object,
  ONE,
  oneOf,
  openList,
  scalar,
  type Shape,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { cellElement, mayBeFormal, transpose } from '../../dialects/base/matrices.js';
import { isSquare, requiring } from '../../dialects/base/requirements.js';
import { ALL, countArgument } from '../../dialects/base/subscript.js';
import { writeMatrix } from '../../dialects/base/write-vector.js';
import { definePackage, type Model } from '../../model.js';
import { hasClass, isCells, mayBeComplex, mayBeGiven, refilled } from '../../shared/cells.js';
import { rowCountOf } from '../../shared/columns.js';
import { cellsOf } from '../../shared/items.js';

const isTwoWay = (shape: Shape): shape is Matrix & { dims: readonly [Interval, Interval] } =>
  shape.kind === 'matrix' && shape.dims?.length === 2;

const numbers = (rows: Interval = ANY_COUNT, columns: Interval = ANY_COUNT, details?: MatrixDetails): Matrix =>
  matrix('number', [rows, columns], details);

function describe(shape: Shape): string {
  const count = (extent: Interval): string => String(exactCount(extent) ?? '?');
  return isTwoWay(shape)
    ? `a ${shape.dims.map(count).join(' x ')} matrix`
    : `a vector of length ${count(lengthOf(shape))}`;
}

function failOnMismatch(call: Call, left: Shape, right: Shape): Shape {
  return call.fail('non-conformable', `non-conformable arguments: ${describe(left)} and ${describe(right)}`);
}

const disjoint = (a: Interval, b: Interval): boolean => intervals.meet(a, b) === null;

/** A vector counts as a row or a column, whichever fits `inner`; this is the extent that it leaves. */
function freeExtent(length: Interval, inner: Interval): Interval | undefined {
  const options = [...(disjoint(length, inner) ? [] : [ONE]), ...(disjoint(inner, ONE) ? [] : [length])];
  return options.length > 0 ? options.reduce((a, b) => intervals.join(a, b)) : undefined;
}

function product(call: Call, left: Shape, right: Shape): Shape {
  if (mayBeFormal(call, left, right)) return call.unknown('a product that may be of the Matrix package');
  if (isTwoWay(left) && isTwoWay(right)) {
    if (disjoint(left.dims[1], right.dims[0])) return failOnMismatch(call, left, right);
    return numbers(left.dims[0], right.dims[1], { rowNames: left.rowNames, columnNames: right.columnNames });
  }
  if (isTwoWay(left)) {
    const columns = right.kind === 'vector' ? freeExtent(right.length, left.dims[1]) : ANY_COUNT;
    return columns ? numbers(left.dims[0], columns) : failOnMismatch(call, left, right);
  }
  if (isTwoWay(right)) {
    const rows = left.kind === 'vector' ? freeExtent(left.length, right.dims[0]) : ANY_COUNT;
    return rows ? numbers(rows, right.dims[1]) : failOnMismatch(call, left, right);
  }
  if (left.kind !== 'vector' || right.kind !== 'vector' || left.length[0] < 2 || right.length[0] < 2) return numbers();
  return disjoint(left.length, right.length) ? failOnMismatch(call, left, right) : numbers(ONE, ONE);
}

function crossProduct(call: Call): Shape {
  const x = call.shape('x');
  const y = mayBeGiven(call, 'y') ? call.shape('y') : x;
  const flipped = (shape: Shape): Shape => (isTwoWay(shape) ? transpose(shape) : shape);
  // R is more lenient about vectors here than in `%*%`.
  if (!isTwoWay(x) || !isTwoWay(y)) return mayBeFormal(call, x, y) ? call.unknown() : numbers();
  return call.name === 'crossprod' ? product(call, flipped(x), y) : product(call, x, flipped(y));
}

function solve(call: Call): Shape {
  const [a, b] = [call.shape('a'), call.arg('b')?.shape];
  if (mayBeFormal(call, a, b ?? NULL) && !(a.kind === 'object' && a.classes?.includes('qr'))) return call.unknown();
  const size = isTwoWay(a) ? a.dims[1] : ANY_COUNT;
  if (isTwoWay(a) && call.name === 'solve') {
    if (disjoint(a.dims[0], a.dims[1]))
      return call.fail('non-conformable', `\`solve\` needs a square matrix, but gets ${describe(a)}`);
    if (b && isKind(b, 'vector', 'matrix') && disjoint(size, rowCountOf(b))) return failOnMismatch(call, a, b);
  }
  if (!b) return numbers(size, isTwoWay(a) ? a.dims[0] : ANY_COUNT);
  return solution(b, size);
}

/** A solution has the form of the right-hand side. */
function solution(b: Shape, size: Interval = ANY_COUNT): Shape {
  const columns = isTwoWay(b) ? b.dims[1] : ANY_COUNT;
  return join(
    b.kind === 'vector' ? UNREACHABLE : numbers(size, columns),
    b.kind === 'matrix' ? UNREACHABLE : vector('number', size),
  );
}

function diag(call: Call): Shape {
  const source = call.shape('x', constant(1));
  const element = cellElement(source) === 'number' ? 'number' : 'any';
  if (call.has('nrow') || call.has('ncol')) {
    const rows = call.has('nrow') ? countArgument(call, 'nrow', 1) : ANY_COUNT;
    return matrix(element, [rows, call.has('ncol') ? countArgument(call, 'ncol', 1) : rows], { classes: [] });
  }
  if (isTwoWay(source)) {
    const [rows, columns] = source.dims;
    return cellsOf({ ...source, classes: [] }, [Math.min(rows[0], columns[0]), Math.min(rows[1], columns[1])]);
  }
  if (source.kind === 'matrix') return vector(element);
  if (source.kind !== 'vector') return oneOf(vector('any'), matrix('any'));
  const size = source.length[0] > 1 ? source.length : countArgument(call, 'x', 1);
  const names = source.length[1] === 1 || source.names?.length === 0 ? [] : undefined;
  return matrix(element, [size, size], { classes: [], rowNames: names, columnNames: names });
}

const squareLike =
  (formal: string) =>
  (call: Call): Shape => {
    const source = call.shape(formal);
    if (mayBeFormal(call, source)) return call.unknown();
    const size = isTwoWay(source) && !call.has('size') ? source.dims[1] : ANY_COUNT;
    return numbers(size, size);
  };

function kronecker(call: Call): Shape {
  const [x, y] = [call.shape('X'), call.shape('Y')];
  if (call.has('FUN') || mayBeFormal(call, x, y)) return call.unknown();
  if (isTwoWay(x) && isTwoWay(y))
    return numbers(multiplyCounts(x.dims[0], y.dims[0]), multiplyCounts(x.dims[1], y.dims[1]));
  return join(matrix('number', null), x.kind === 'matrix' || y.kind === 'matrix' ? UNREACHABLE : vector('number'));
}

function eigen(call: Call): Shape {
  // An asymmetric matrix can have complex eigenvalues.
  const element = call.flag('symmetric', false) ? 'number' : 'any';
  const size = isTwoWay(call.shape('x')) ? rowCountOf(call.shape('x')) : ANY_COUNT;
  const values = vector(element, size, { classes: [] });
  const full = object(['eigen'], { values, vectors: orComplex(call, matrix(element, [size, size], { classes: [] })) });
  const only = call.flag('only.values', false);
  return join(only === true ? UNREACHABLE : full, only === false ? UNREACHABLE : list({ values, vectors: NULL }));
}

/** An unknown operand is taken to be real (A23). */
const takesComplex = (call: Call): boolean =>
  call.args.some(({ shape }) => {
    const cells = shape.kind === 'object' && hasClass(shape, 'qr') ? fieldShape(shape.fields, 'qr') : shape;
    return cells.kind !== 'unknown' && mayBeComplex(cells);
  });

/** The result for real operands, with its type left open where one may be complex. */
const orComplex = (call: Call, real: Shape): Shape =>
  takesComplex(call) && real.kind !== 'unknown'
    ? mapOptions(real, (option) => (isCells(option) ? refilled(option, 'any', option.classes) : option))
    : real;

const algebra = (signature: string, result: Model['result']): Model => ({
  signature,
  result: typeof result === 'function' ? (call) => orComplex(call, result(call)) : result,
});

const triangularSolver = (triangle: string): Model =>
  algebra(`${triangle}:not-data, x:not-data, k, upper.tri:flag, transpose:flag`, (call) => solution(call.shape('x')));

export default definePackage({
  rows: {
    '%*%': algebra('x:not-data, y:not-data', (call) => product(call, call.shape('x'), call.shape('y'))),
    'crossprod tcrossprod': algebra('x:not-data, y:not-data, ...', crossProduct),
    'solve qr.solve': algebra('a:not-data, b:not-data, ...', solve),
    backsolve: triangularSolver('r'),
    forwardsolve: triangularSolver('l'),
    diag: { signature: 'x:not-data, *', result: diag, strict: true },
    'diag<-': algebra('x:not-data, value', (call) =>
      mapOptions(call.shape('x'), (target) =>
        target.kind === 'matrix' ? writeMatrix(call, target, [ALL], call.shape('value')) : call.unknown(),
      ),
    ),
    'chol chol2inv': algebra('x:not-data, ..., size', squareLike('x')),
    'kronecker %x%': algebra('X:not-data, Y:not-data, FUN:callee, make.dimnames:flag, ...', kronecker),

    kappa: algebra('z, ...', scalar('number')),
    determinant: algebra('x:not-data, *', object(['det'], { modulus: scalar('number'), sign: scalar('number') })),
    isSymmetric: algebra('object, ...', scalar('bool')),
    eigen: algebra('x, symmetric:flag, *', eigen),
    svd: algebra('x, *', (call) =>
      call.has('nu') || call.has('nv')
        ? openList({ d: vector('number') })
        : list({ d: vector('number'), u: orComplex(call, numbers()), v: orComplex(call, numbers()) }),
    ),
    qr: algebra('x, ...', (call) =>
      mayBeFormal(call, call.shape('x'))
        ? call.unknown()
        : object(['qr'], {
            qr: orComplex(call, numbers()),
            rank: scalar('number'),
            qraux: orComplex(call, vector('number')),
            pivot: vector('number'),
          }),
    ),
    'qr.Q qr.R qr.X': algebra('qr, ...', () => numbers()),
    'qr.coef qr.resid qr.fitted qr.qy qr.qty': algebra('qr, y, ...', (call) => solution(call.shape('y'))),
    det: requiring([isSquare], { signature: 'x:not-data, ...' }, () => scalar('number')),
    'norm rcond': algebra('x:not-data, ...', scalar('number')),
  },
});
