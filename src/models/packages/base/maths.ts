/** Elementary functions, rounding, running totals and differences. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  ANY_VECTOR,
  atMost,
  constant,
  datasetWith,
  exactCount,
  type Interval,
  isKind,
  join,
  lengthOf,
  mapFields,
  matrix,
  NULL,
  numberOf,
  numbersOf,
  type Shape,
  vector,
  ZERO,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { recycledNumbers } from '../../dialects/vectors/numbers.js';
import { describedRows, doing, elementwise, meantFor, type Rule } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { noText } from '../../operations/map.js';
import {
  cellCount,
  elementOf,
  hasClass,
  isCells,
  isClassless,
  isNumeric,
  isOpaque,
  isPlainNumeric,
  looselyOrFlat,
  mathOn,
  mayBeComplex,
  NONE,
  NUMBERS,
  recycled,
  refilled,
  type Transfer,
  withValues,
} from '../../shared/cells.js';
import { assumeAtomic } from '../../shared/items.js';

const math = (fold?: (value: number) => number | undefined): Rule =>
  elementwise((x, call) => mathOn(x, call, fold), noText);

/** For `round(x, digits)` and `log(x, base)`, which recycle both arguments. An unknown second one is assumed to be single. */
function withSecond(formal: string, fold?: (value: number, second: number) => number | undefined): Transfer {
  return (x, call) => {
    const second = call.arg(formal)?.shape ?? constant(0);
    const several = second.kind === 'matrix' || (second.kind !== 'unknown' && exactCount(lengthOf(second)) !== 1);
    if (x.kind === 'vector' && x.element === 'date') {
      return x.classes?.[0] === 'Date' && !call.has(formal) ? refilled(x, 'date', x.classes) : call.unknown();
    }
    const amount = numberOf(second);
    const real = mathOn(x, call, fold && amount !== undefined ? (value) => fold(value, amount) : undefined);
    const complexBase = formal === 'base' && isCells(second) && mayBeComplex(second);
    const result = complexBase && isCells(real) ? refilled(real, 'any', real.classes) : real;
    if (!several || result.kind === 'unreachable') return result;
    if (!isCells(result)) return call.unknown();
    const flattened = vector(
      isCells(second) && second.element === 'date' ? 'any' : elementOf(result),
      recycled([x, second].map(cellCount)),
      { classes: undefined },
    );
    return result.kind === 'vector' && second.kind !== 'matrix'
      ? flattened
      : join(flattened, matrix(flattened.element, null, { classes: undefined }));
  };
}

/** R and JavaScript break ties differently, so only whole results away from a tie are folded. */
function rounded(value: number, digits: number): number | undefined {
  if (digits >= 0 && Number.isInteger(value)) return value;
  return digits === 0 && Math.abs(value % 1) !== 0.5 ? Math.round(value) + 0 : undefined;
}

function cumulative(x: Shape, call: Call): Shape {
  if (x.kind === 'dataset') return mathOn(x, call);
  if (isOpaque(x) && x.kind !== 'unknown') return call.unknown();
  // zoo's methods keep the dimensions.
  if (x.kind === 'unknown') return call.unknown();
  if (x.kind === 'matrix' && (!x.classes || hasClass(x, 'zoo'))) return join(vector('any'), matrix('any'));
  const complex = mayBeComplex(x);
  const classes = isCells(x) && !isClassless(x) ? undefined : NONE;
  const names = x.kind === 'vector' ? x.names : undefined;
  const result = vector(complex ? 'any' : 'number', cellCount(x), { names, classes });
  const values = call.name === 'cumsum' ? numbersOf(x) : undefined;
  let total = 0;
  const small = values?.every((value) => Number.isInteger(value) && Math.abs(value) < 1e6);
  return withValues(result, small ? values?.map((value) => (total += value)) : undefined);
}

/** The result has the attributes of the first argument, if it is as long. */
function parallelExtreme(_: Shape, call: Call): Shape {
  const parts = call.dots.map((arg) => assumeAtomic(arg.shape));
  const [first = NULL] = parts;
  const sizes = parts.slice(1).map(cellCount);
  const singles = sizes.every((size) => exactCount(size) === 1);
  if (first.kind === 'dataset' && singles)
    return datasetWith(
      mapFields(first.fields, () => ANY_COLUMN),
      first,
    );
  if (!isCells(first) || parts.some((part) => isKind(part, 'dataset', 'object', 'list'))) return call.unknown();

  const numeric = parts.every((part) => isCells(part) && isNumeric(part));
  const classes = parts.every(isPlainNumeric) ? NONE : undefined;
  const flattened = vector(numeric ? 'number' : 'any', recycled(parts.map(cellCount)), { classes });
  if (first.kind === 'vector') return flattened;
  const kept = refilled(first, flattened.element, classes);
  return singles || sizes.every((size) => size[0] > 0 && size[1] <= lengthOf(first)[0]) ? kept : join(kept, flattened);
}

const shortened = (length: Interval, by: number | undefined): Interval =>
  by === undefined ? atMost(length) : [Math.max(0, length[0] - by), Math.max(0, length[1] - by)];

function diff(x: Shape, call: Call): Shape {
  if (!isCells(x)) return x.kind === 'null' ? ANY_VECTOR : call.unknown();
  const [lag, order] = [call.number('lag', 1), call.number('differences', 1)];
  const standard = isClassless(x) || x.element === 'date' || hasClass(x, 'ts');
  const whole = lag !== undefined && order !== undefined && Number.isInteger(lag) && Number.isInteger(order);
  const dropped = whole ? lag * order : undefined;
  const element = isNumeric(x) || x.element === 'date' ? 'number' : 'any';
  const classes = isClassless(x) ? NONE : undefined;
  if (x.kind === 'vector') {
    const length = standard ? shortened(x.length, dropped) : atMost(x.length);
    // Too short a vector is returned empty, with its type.
    const type = x.element !== 'number' && length[0] === 0 ? 'any' : element;
    return vector(type, length, { classes: hasClass(x, 'ts') && length[0] > 0 ? x.classes : classes });
  }
  const [rows = ANY_COUNT, columns = ANY_COUNT] = x.dims ?? [];
  const left = standard ? shortened(rows, dropped) : atMost(rows);
  const result = matrix(element, [left, columns], { classes, columnNames: x.columnNames });
  if (x.dims?.length !== 2) return join(result, vector('any'));
  // As for arithmetic, a matrix whose rows nothing bounds is assumed to have enough of them.
  return left[0] > 0 || rows[1] === Infinity ? result : join(result, vector('any', ZERO));
}

export default definePackage({
  rows: describedRows('base', {
    abs: math(Math.abs),
    sqrt: math(Math.sqrt),
    floor: math(Math.floor),
    ceiling: math((value) => Math.ceil(value) + 0),
    sign: math(Math.sign),
    trunc: elementwise(withSecond('digits', (value) => Math.trunc(value) + 0)),
    round: elementwise(withSecond('digits', rounded)),
    signif: elementwise(withSecond('digits')),
    'log logb': elementwise(withSecond('base')),
    [`exp expm1 log1p log2 log10 cos sin tan acos asin atan cosh sinh tanh acosh asinh atanh cospi sinpi tanpi
    gamma lgamma digamma trigamma factorial lfactorial Conj`]: math(),
    zapsmall: meantFor({ x: 'array' }, math()),
    'Re Im Mod Arg': elementwise((x, call) =>
      isCells(x) ? (isClassless(x) ? refilled(x, 'number', NONE) : refilled(x, 'any', undefined)) : call.unknown(),
    ),
    'atan2 beta lbeta choose lchoose psigamma besselI besselJ besselK besselY': elementwise(recycledNumbers),
    'cumsum cumprod cummax cummin': elementwise(cumulative),
    'pmax pmin': elementwise({ wholeUnions: true, result: parallelExtreme }),
    'pmax.int pmin.int': vector('any', ANY_COUNT, { classes: undefined }),
    diff,
    rank: (x, call) => vector('number', call.has('na.last') ? atMost(cellCount(x)) : cellCount(x)),
    xtfrm: looselyOrFlat('number'),
    jitter: doing((x, call) => (x.kind === 'null' ? x : mathOn(x, call)), 'random'),
    'polyroot complex': vector('any'),
    pretty: (x) => (isPlainNumeric(x) ? NUMBERS : vector('any')),
    'sort.list': NUMBERS,
    'mat.or.vec': (_, call) =>
      call.number('nc') === 1 ? NUMBERS : call.number('nc') ? matrix('number') : join(NUMBERS, matrix('number')),
  }),
});
