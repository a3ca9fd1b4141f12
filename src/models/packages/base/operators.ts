/** Arithmetic, comparison and logic. */
import {
  ANY_COUNT,
  type Constant,
  constants,
  type Dataset,
  datasetWith,
  intervals,
  lengthOf,
  mapFields,
  mapOptions,
  type Names,
  type Shape,
  UNREACHABLE,
  valuesOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { logicalMatrixOf } from '../../dialects/vectors/operators.js';
import { describedRows, elementwise, type Rule } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { noText, sameDimensions } from '../../operations/map.js';
import {
  type Cells,
  copiedClasses,
  elementOf,
  hasClass,
  isCells,
  isClassless,
  isNumeric,
  isOpaque,
  NONE,
  orAny,
  orEmpty,
  refilled,
  withValues,
  zipRecycled,
} from '../../shared/cells.js';
import { combineCells, type Contents } from '../../shared/recycling.js';
import { constantText } from '../../shared/text.js';

type Fold = (a: Constant, b: Constant) => Constant | undefined;

interface Operator {
  readonly group: 'arithmetic' | 'comparison' | 'logic';
  readonly fold?: Fold;
  /** `+` and `-` are defined on dates. */
  readonly onDates?: 'add' | 'subtract';
}

const MAX_INTEGER = 2 ** 31 - 1;
const mayBeInteger = (value: number): boolean => Number.isInteger(value) && Math.abs(value) <= MAX_INTEGER;

/** Integers overflow to NA where doubles do not, and shapes do not tell the two apart. */
const unlessOverflow = (result: number, a: number, b: number): number | undefined =>
  mayBeInteger(a) && mayBeInteger(b) && !mayBeInteger(result) ? undefined : result;

function arithmetic(fold: (a: number, b: number) => number | undefined, onDates?: Operator['onDates']): Operator {
  const onConstants: Fold = (a, b) => {
    const result = fold(Number(a), Number(b));
    return result === 0 ? 0 : result;
  };
  return { group: 'arithmetic', fold: onConstants, onDates };
}

function power(base: number, exponent: number): number | undefined {
  if (exponent === 2) return base * base;
  if (!Number.isInteger(base) || !Number.isInteger(exponent) || exponent < 0 || exponent > 64) return undefined;
  const result = Number(BigInt(base) ** BigInt(exponent));
  return Number.isSafeInteger(result) ? result : undefined;
}

const quotient = (a: number, b: number): number => (mayBeInteger(a) && mayBeInteger(b) ? Math.floor(a / b) : NaN);

function equal(a: Constant, b: Constant): boolean | undefined {
  if (typeof a !== 'string' && typeof b !== 'string') return Number(a) === Number(b);
  const [left, right] = [constantText(a), constantText(b)];
  return left === undefined || right === undefined ? undefined : left === right;
}

/** The order of strings depends on the locale. */
const ordering = (holds: (a: number, b: number) => boolean): Operator => ({
  group: 'comparison',
  fold: (a, b) => (typeof a === 'string' || typeof b === 'string' ? undefined : holds(Number(a), Number(b))),
});

const logic = (holds: (a: boolean, b: boolean) => boolean): Operator => ({
  group: 'logic',
  fold: (a, b) => holds(Boolean(a), Boolean(b)),
});

function dateContents(a: Cells, b: Cells, operator: Operator): Contents {
  if (a.element === 'date' && b.element === 'date' && operator.onDates === 'subtract') {
    const alike = a.classes !== undefined && a.classes[0] === b.classes?.[0];
    return alike ? { element: 'number', classes: ['difftime'] } : { element: 'any', classes: undefined };
  }
  const [date, offset] = a.element === 'date' ? [a, b] : [b, a];
  const shifted =
    (operator.onDates === 'add' || (operator.onDates && date === a)) &&
    isNumeric(offset) &&
    (isClassless(offset) || hasClass(offset, 'difftime'));
  const standard = date.classes?.[0] === 'Date' || date.classes?.[0] === 'POSIXct';
  return { element: shifted ? 'date' : 'any', classes: shifted && standard ? date.classes : undefined };
}

function arithmeticClasses(a: Cells, b: Cells): Names | undefined {
  if (isClassless(a) && isClassless(b)) return NONE;
  if (hasClass(a, 'ts') && hasClass(b, 'ts') && a.kind === b.kind) return copiedClasses(a);
  const [classed, plain] = isClassless(b) ? [a, b] : [b, a];
  // No operand is longer than a table of counts, whose dimensions it would not fit.
  const counts = [a, b].find((cells) => cells.kind === 'matrix' && hasClass(cells, 'table'));
  if (counts && [a, b].every((cells) => isClassless(cells) || hasClass(cells, 'table')))
    return (isClassless(a) ? b : a).kind === 'matrix' ? copiedClasses(counts) : undefined;
  // The attributes of the shorter operand are not copied.
  const scalar = plain.kind === 'vector' && plain.length[0] === 1 && plain.length[1] === 1;
  return isClassless(plain) && scalar ? copiedClasses(classed) : undefined;
}

/** Of all classes, only those of time series survive a comparison. */
const losesClass = (cells: Cells): boolean =>
  isClassless(cells) || cells.element === 'factor' || cells.element === 'date' || hasClass(cells, 'table');

/** On raw vectors, the logical operators work bit by bit and give raw ones. */
const mayBeRaw = (cells: Cells): boolean => elementOf(cells) === 'any';

function contentsOf(a: Cells, b: Cells, operator: Operator): Contents {
  if (operator.group !== 'arithmetic') {
    const bitwise = operator.group === 'logic' && mayBeRaw(a) && mayBeRaw(b);
    return { element: bitwise ? 'any' : 'bool', classes: losesClass(a) && losesClass(b) ? NONE : undefined };
  }
  if (a.element === 'date' || b.element === 'date') return dateContents(a, b, operator);
  if (isNumeric(a) && isNumeric(b)) return { element: 'number', classes: arithmeticClasses(a, b) };
  return { element: 'any', classes: undefined };
}

function onDataset(data: Dataset, other: Shape, operator: Operator, call: Call): Shape {
  if (operator.group !== 'arithmetic') return logicalMatrixOf(data);
  const plain = isCells(other) && isNumeric(other) && isClassless(other);
  const operand = vector(plain ? 'number' : 'any', [1, 1]);
  const fields = mapFields(data.fields, (column) =>
    orAny(
      mapOptions(column, (option) => operate(option, operand, { group: 'arithmetic' }, call)),
      column,
    ),
  );
  const bare = data.flavor === 'data.frame' && data.classes?.length === 0 && other.kind !== 'dataset';
  const mayLoseRows = lengthOf(data)[0] === 0 || (other.kind !== 'dataset' && lengthOf(other)[0] === 0);
  const rows = mayLoseRows ? orEmpty(data.rows) : data.rows;
  return datasetWith(fields, bare ? { ...data, rows } : { rows, groups: undefined, classes: undefined });
}

const EMPTY = constants([], 'number');

function operate(left: Shape, right: Shape, operator: Operator, call: Call): Shape {
  if (isOpaque(left) || isOpaque(right)) return call.unknown();
  if (left.kind === 'union') return mapOptions(left, (option) => operate(option, right, operator, call));
  if (right.kind === 'union') return mapOptions(right, (option) => operate(left, option, operator, call));
  if (left.kind === 'dataset') return onDataset(left, right, operator, call);
  if (right.kind === 'dataset') return onDataset(right, left, operator, call);
  const [a, b] = [left, right].map((operand): Shape => {
    if (operand.kind === 'null') return EMPTY;
    if (operator.group !== 'comparison' || isCells(operand)) return operand;
    return vector('any', operand.kind === 'list' ? operand.length : ANY_COUNT, { classes: NONE });
  }) as [Shape, Shape];
  if (a.kind === 'list' || b.kind === 'list') return UNREACHABLE;
  if (!isCells(a) || !isCells(b)) return call.unknown();
  if (operator.group !== 'comparison' && (a.element === 'string' || b.element === 'string')) return call.unknown();
  if (operator.group !== 'comparison' && (a.element === 'factor' || b.element === 'factor')) {
    // Against another class, neither method is used and the codes are taken as they are.
    const bare = isClassless(a) || isClassless(b) || (a.kind === 'vector' && b.kind === 'vector');
    return bare ? vector('any', intervals.join(lengthOf(a), lengthOf(b))) : call.unknown();
  }
  const result = combineCells(a, b, contentsOf(a, b, operator));
  const { fold } = operator;
  if (!fold || !valuesOf(a) || !valuesOf(b)) return result;
  return withValues(
    result,
    zipRecycled([valuesOf(a), valuesOf(b)], ([x, y]) => fold(x as Constant, y as Constant)),
  );
}

function binary(operator: Operator, signature = 'e1:value+atomic, e2:value+atomic'): Rule {
  const result = (_: Shape, call: Call): Shape => {
    const [left, right] = call.args;
    if (!left) return call.unknown();
    if (right) return operate(left.shape, right.shape, operator, call);
    return operator.onDates ? operate(constants([0]), left.shape, operator, call) : call.unknown();
  };
  return elementwise({ signature, result }, sameDimensions, ...(operator.group === 'arithmetic' ? [noText] : []));
}

function negate(x: Shape, call: Call): Shape {
  if (x.kind === 'dataset') return logicalMatrixOf(x);
  if (x.kind === 'list' || x.kind === 'null') return constants([], 'bool');
  if (!isCells(x)) return call.unknown();
  return withValues(
    refilled(x, mayBeRaw(x) ? 'any' : 'bool', isClassless(x) ? NONE : undefined),
    valuesOf(x)?.map((value) => !value),
  );
}

const unequal: Fold = (a, b) => {
  const same = equal(a, b);
  return same === undefined ? undefined : !same;
};

export default definePackage({
  rows: describedRows('base', {
    '+': binary(arithmetic((a, b) => unlessOverflow(a + b, a, b), 'add')),
    '-': binary(arithmetic((a, b) => unlessOverflow(a - b, a, b), 'subtract')),
    '*': binary(arithmetic((a, b) => unlessOverflow(a * b, a, b))),
    '/': binary(arithmetic((a, b) => a / b)),
    '^': binary(arithmetic(power)),
    '%%': binary(arithmetic((a, b) => a - quotient(a, b) * b)),
    '%/%': binary(arithmetic(quotient)),
    '==': binary({ group: 'comparison', fold: equal }),
    '!=': binary({ group: 'comparison', fold: unequal }),
    '<': binary(ordering((a, b) => a < b)),
    '>': binary(ordering((a, b) => a > b)),
    '<=': binary(ordering((a, b) => a <= b)),
    '>=': binary(ordering((a, b) => a >= b)),
    '&': binary(logic((a, b) => a && b)),
    '|': binary(logic((a, b) => a || b)),
    xor: binary(
      logic((a, b) => a !== b),
      'x:value+atomic, y:value+atomic',
    ),
    '!': elementwise({ signature: 'x:value+atomic', result: negate }),
  }),
});
