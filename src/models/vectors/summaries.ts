/** Functions that reduce their arguments to a few numbers. */
import {
  ANY_COUNT,
  type Element,
  exactly,
  exactNames,
  type Interval,
  join,
  lengthOf,
  matrix,
  type Names,
  numbersOf,
  object,
  ONE,
  openList,
  type Shape,
  valuesOf,
  vector,
  type Vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { remembered } from '../dialects/fits/results.js';
import { allKnown, numberText } from '../shared/text.js';
import {
  cellCount,
  hasClass,
  isCells,
  isClassless,
  isNumeric,
  isOpaque,
  isPlainNumeric,
  NONE,
  NUMBER,
  NUMBERS,
  optional,
  withValues,
} from './cells.js';
import { standardRows, type Transfer } from './define.js';

/** The type of a sum, mean or extreme of these arguments. Dates, durations and ordered factors keep their class. */
function summaryOf(parts: readonly Shape[], length: Interval): Vector {
  const bare = (part: Shape): boolean =>
    part.kind === 'null' || isPlainNumeric(part) || (isCells(part) && isNumeric(part) && isSeriesOrTable(part));
  if (parts.every(bare)) return vector('number', length, { names: NONE });
  const all = (element: Element): boolean => parts.every((part) => isCells(part) && part.element === element);
  if (all('date')) return vector('date', length);
  return vector(parts.every((part) => isCells(part) && isNumeric(part)) ? 'number' : 'any', length, {
    classes: undefined,
  });
}

const isSeriesOrTable = (x: Shape): boolean => hasClass(x, 'ts') || hasClass(x, 'table');

type Fold = (values: readonly number[]) => readonly (number | undefined)[] | undefined;

/** A member of R's Summary group. */
function reduction(fold: Fold, length = ONE): Transfer {
  return (_, call) => {
    const parts = call.dots.map((arg) => arg.shape);
    if (parts.some((part) => part.kind === 'object')) return call.unknown();
    const result = summaryOf(parts, length);
    const values = result.element === 'number' ? allKnown(parts.map(valuesOf))?.flat() : undefined;
    return withValues(result, values && fold(values.map(Number)));
  };
}

/** R accumulates in long doubles, so only small whole numbers are sure to give the same result. */
function accumulated(
  values: readonly number[],
  step: (a: number, b: number) => number,
  start: number,
): number[] | undefined {
  const bound = values.reduce((total, value) => step(total, Math.max(1, Math.abs(value))), start);
  return values.every(Number.isInteger) && bound < 2 ** 31 ? [values.reduce(step, start) + 0] : undefined;
}

const least = (values: readonly number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);
const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);

/** The mean of anything but numbers and dates is a missing number. */
function mean(x: Shape, call: Call): Shape {
  if (x.kind === 'object') return call.unknown();
  const numeric = x.kind === 'list' || x.kind === 'dataset' || (isCells(x) && x.element === 'string');
  return numeric ? NUMBER : summaryOf([x], ONE);
}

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
  const table = matrix('number', [rows.count, columns.count], { rowNames: rows.names, columnNames: columns.names });
  const tabular = (side: Shape): boolean =>
    side.kind === 'dataset' || (side.kind === 'matrix' && (side.dims?.length ?? 2) === 2);
  // Without `y`, `cor` and `cov` insist on a matrix.
  if (sides.some(tabular) || (given.kind === 'null' && call.name !== 'var')) return table;
  return sides.some((side) => isOpaque(side) || side.kind === 'matrix') ? join(NUMBER, table) : NUMBER;
}

const SUMMARY_CLASSES = ['summaryDefault', 'table'];
const SUMMARY_NAMES = ['Min.', '1st Qu.', 'Median', 'Mean', '3rd Qu.', 'Max.'];

function summary(x: Shape, call: Call): Shape {
  const ofFit = remembered(x, 'summary');
  if (ofFit) return ofFit;
  if (hasClass(x, 'table')) return object(['summary.table']);
  if (hasClass(x, 'zoo')) return matrix('string', undefined, { classes: ['table'] });
  // Packages give their tables methods that return other tables, or lists.
  if (x.kind === 'dataset' && x.classes?.length !== 0) return call.unknown();
  if (x.kind === 'dataset') return matrix('any', undefined, { classes: ['table'] });
  if (x.kind === 'matrix') {
    const table = matrix('any', undefined, { classes: undefined });
    return x.dims?.length === 2 ? table : join(table, vector('any'));
  }
  // A list gives a table with a row per member, or a vector if it has none.
  if (x.kind === 'list') return x.length[0] > 0 ? matrix('any') : join(matrix('any'), vector('any'));
  if (x.kind !== 'vector') return x.kind === 'null' ? vector('any') : call.unknown();
  if (x.element === 'factor') return NUMBERS;
  if (x.element !== 'number' || !isClassless(x)) return vector('any');
  const names = x.values ? SUMMARY_NAMES : undefined;
  return vector('number', names ? exactly(6) : [6, 7], { classes: SUMMARY_CLASSES, names });
}

export const summaryModels = standardRows({
  sum: reduction((values) => accumulated(values, (a, b) => a + b, 0)),
  prod: reduction((values) => accumulated(values, (a, b) => a * b, 1)),
  min: reduction((values) => [least(values)]),
  max: reduction((values) => [greatest(values)]),
  range: reduction((values) => [least(values), greatest(values)], exactly(2)),
  'mean mean.default': mean,
  'weighted.mean': (x) => (isPlainNumeric(x) ? vector('number', ONE, { classes: undefined }) : vector('any', ONE)),
  median,
  'sd IQR': NUMBER,
  mad: (x) => (isPlainNumeric(x) ? vector('number', ONE) : vector('any', ONE)),
  fivenum: (x) => vector(isPlainNumeric(x) && valuesOf(x)?.length ? 'number' : 'any', exactly(5)),
  quantile,
  'var cov cor': covariance,
  cov2cor: (x) => (x.kind === 'matrix' ? { ...x, element: 'number' } : matrix('number')),
  'cov.wt': openList({ cov: matrix('number'), center: NUMBERS, 'n.obs': NUMBER }),
  mahalanobis: NUMBERS,
  tabulate: NUMBERS,
  'summary summary.data.frame': summary,
});
