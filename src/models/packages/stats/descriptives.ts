/** Descriptive statistics. */
import {
  ANY_COUNT,
  ANY_FUNCTION,
  atLeast,
  exactly,
  exactNames,
  type Interval,
  join,
  lengthOf,
  list,
  matrix,
  type Names,
  numbersOf,
  object,
  ONE,
  openList,
  type Shape,
  valuesOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, doing, meantFor, reducing } from '../../dialects/vectors/rules.js';
import { summaryOf } from '../../dialects/vectors/summaries.js';
import { definePackage } from '../../model.js';
import {
  along,
  cellCount,
  hasClass,
  isCells,
  isOpaque,
  isPlainNumeric,
  loosely,
  members,
  NONE,
  NUMBER,
  numberFrom,
  NUMBERS,
  NUMERIC_ARRAY,
  optional,
  STRING,
} from '../../shared/cells.js';
import { allKnown, numberText } from '../../shared/text.js';
import { UNNAMED_MARGINS } from '../../dialects/base/matrices.js';

/** The median of an odd number of logicals or strings is one of them. */
function median(x: Shape, call: Call): Shape {
  if (x.kind === 'object' || x.kind === 'dataset') return call.unknown();
  if (x.kind === 'null') return x;
  return isCells(x) && x.element === 'bool' ? vector('any', ONE) : summaryOf([x], ONE);
}

const DEFAULT_PROBABILITIES = [0, 0.25, 0.5, 0.75, 1];

function percentNames(probabilities: readonly number[] | undefined): Names | undefined {
  if (!probabilities || probabilities.length >= 100) return undefined;
  const label = (p: number): string | undefined => {
    const percent = Number((100 * p).toPrecision(7));
    const text = Math.abs(percent - 100 * p) < 1e-9 ? numberText(percent) : undefined;
    return text && `${text}%`;
  };
  return allKnown(probabilities.map(label));
}

function quantile(x: Shape, call: Call): Shape {
  if (x.kind === 'object' || x.kind === 'model') return call.unknown();
  const given = call.arg('probs')?.shape;
  const length = given ? cellCount(given) : exactly(DEFAULT_PROBABILITIES.length);
  const named = call.has('digits') ? undefined : call.flag('names', true);
  const names = named ? percentNames(given ? numbersOf(given) : DEFAULT_PROBABILITIES) : undefined;
  const { element, classes } = summaryOf([x], length);
  return vector(isCells(x) && x.element === 'bool' ? 'any' : element, length, {
    classes: hasClass(x, 'table') ? undefined : classes,
    names,
  });
}

interface Variables {
  readonly count: Interval;
  readonly names?: Names;
}

function variablesOf(x: Shape): Variables {
  if (x.kind === 'matrix')
    return x.dims?.length === 2 ? { count: x.dims[1] ?? ANY_COUNT, names: x.columnNames } : { count: ANY_COUNT };
  if (x.kind !== 'dataset') return { count: x.kind === 'vector' ? ONE : ANY_COUNT };
  const flat = x.fields.entries.every(({ shape }) => shape.kind === 'vector');
  return flat && x.fields.exact ? { count: lengthOf(x), names: exactNames(x.fields) } : { count: ANY_COUNT };
}

function covariance(x: Shape, call: Call): Shape {
  const given = optional(call, 'y');
  const sides = [x, given.kind === 'null' ? x : given];
  const [rows, columns] = sides.map(variablesOf) as [Variables, Variables];
  const margins = rows.count[0] > 0 && columns.count[0] > 0 ? UNNAMED_MARGINS : undefined;
  const table = matrix('number', [rows.count, columns.count], {
    rowNames: rows.names,
    columnNames: columns.names,
    margins,
  });
  const tabular = (side: Shape): boolean =>
    side.kind === 'dataset' || (side.kind === 'matrix' && (side.dims?.length ?? 2) === 2);
  // Without `y`, `cor` and `cov` insist on a matrix.
  if (sides.some(tabular) || (given.kind === 'null' && call.name !== 'var')) return table;
  return sides.some((side) => isOpaque(side) || side.kind === 'matrix') ? join(NUMBER, table) : NUMBER;
}

export default definePackage({
  rows: describedRows('stats', {
    diffinv: (x) => (x.kind === 'vector' ? vector('number', atLeast(1), { classes: undefined }) : NUMERIC_ARRAY),
    'fft mvfft': loosely('any'),
    convolve: vector('any'),
    'nextn ppoints': NUMBERS,
    toeplitz: matrix('any'),
    'p.adjust': along('number'),
    'weighted.mean': reducing((x, call) =>
      isPlainNumeric(x) ? vector(numberFrom(optional(call, 'w')), ONE, { classes: undefined }) : vector('any', ONE),
    ),
    median: reducing(median),
    'sd IQR': reducing(NUMBER),
    mad: reducing((x) => (isPlainNumeric(x) ? vector('number', ONE) : vector('any', ONE))),
    fivenum: reducing((x) => vector(isPlainNumeric(x) && valuesOf(x)?.length ? 'number' : 'any', exactly(5))),
    quantile: reducing(quantile),
    'var cov cor': reducing(covariance),
    cov2cor: (x) => (x.kind === 'matrix' ? { ...x, element: 'number' } : matrix('number')),
    'cov.wt': openList({ cov: matrix('number'), center: NUMBERS, 'n.obs': NUMBER }),
    mahalanobis: reducing((_, call) =>
      vector(numberFrom(...call.args.map(({ shape }) => shape)), ANY_COUNT, { classes: NONE }),
    ),
    hat: NUMBERS,
    'weighted.residuals': meantFor({ obj: 'object' }, NUMERIC_ARRAY),
    toeplitz2: meantFor({ x: 'cells' }, matrix('any')),
    medpolish: doing(
      object(['medpolish'], {
        overall: NUMBERS,
        row: NUMBERS,
        col: NUMBERS,
        residuals: matrix('number', undefined, { classes: undefined }),
      }),
      'prints',
    ),
    // With a single factor, there is nothing to rotate and the loadings come back.
    'varimax promax': (x, call) =>
      x.kind === 'matrix' && (x.dims?.[1]?.[0] ?? 0) > 1
        ? list(members('loadings rotmat', matrix('number', undefined, { classes: undefined })))
        : call.unknown(),
    'make.link power': meantFor(
      { link: 'text' },
      object(['link-glm'], {
        ...members('linkfun linkinv mu.eta valideta', ANY_FUNCTION),
        name: STRING,
      }),
    ),
  }),
});
