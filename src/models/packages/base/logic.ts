/** Tests on cells, and choices by them. */
import {
  atMost,
  boolsOf,
  type Constant,
  constant,
  type Element,
  elements,
  exactly,
  intervals,
  isKind,
  join,
  lengthOf,
  listOf,
  mapOptions,
  matrix,
  optionOf,
  optionsOf,
  sameItems,
  type Shape,
  UNREACHABLE,
  valuesOf,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { logicalMatrixOf } from '../../dialects/vectors/operators.js';
import { describedRows, elementwise, forEachOf, reducing } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import {
  BOOL,
  cellCount,
  elementOf,
  isCells,
  isClassless,
  NONE,
  NUMBERS,
  refilled,
  shapedLike,
  type Transfer,
  withValues,
} from '../../shared/cells.js';
import { hasUnnamedMargins } from '../../dialects/base/matrices.js';

/** `ofConstant` is the answer for a known value, which is never missing or infinite. */
function cellTest(ofConstant: (value: Constant) => boolean): Transfer {
  return (x, call) => {
    if (x.kind === 'dataset') return logicalMatrixOf(x);
    if (!isCells(x) && x.kind !== 'list' && x.kind !== 'null') return call.unknown();
    return withValues(shapedLike('bool', x), valuesOf(x)?.map(ofConstant));
  };
}

/** The type that a branch's cells have once `ifelse` has stripped their class. */
function branchElement(branch: Shape): Element {
  if (!isCells(branch)) return 'any';
  return branch.element === 'factor' || branch.element === 'date' ? 'number' : elementOf(branch);
}

function ifelse(test: Shape, call: Call): Shape {
  const picks = boolsOf(test);
  const used = [picks?.includes(true) ?? true, picks?.includes(false) ?? true];
  const branches = ['yes', 'no'].map((formal, i) => (used[i] ? call.shape(formal) : UNREACHABLE));
  // A list branch makes the result a list. One that only may be a list is assumed not to be.
  const listed = branches.some((branch) => isKind(branch, 'list', 'dataset'));
  if (listed && !(test.kind === 'vector' && isClassless(test))) return call.unknown();
  if (test.kind === 'unknown') return join(vector('any'), matrix('any', null));
  if (!isCells(test)) return isKind(test, 'list', 'null') ? join(vector('any'), listOf()) : call.unknown();
  const taken = branches.filter((branch) => branch.kind !== 'unreachable');
  const options = taken.flatMap((branch) => (branch.kind === 'unknown' ? [] : optionsOf(branch)));

  const types = taken.map((branch) => branchElement(mapOptions(branch, (o) => (isCells(o) ? o : UNREACHABLE))));
  // A test that is empty or all NA gives a logical, whatever the branches are.
  if (!picks?.length) types.push('bool');
  const element = types.reduce((a, b) => elements.join(a, b), types[0] ?? 'bool');
  const result = refilled(test, element, isClassless(test) ? NONE : undefined);
  if (picks?.length && taken.every((branch) => isKind(branch, 'list', 'dataset')))
    return listOf(undefined, lengthOf(result));
  if (listed || (options.some(({ kind }) => kind === 'list') && picks)) {
    return join(result, listOf(undefined, lengthOf(result)));
  }
  const [yes, no] = branches.map(valuesOf);
  const values = picks?.map((pick, i) => (pick ? yes?.[i % yes.length] : no?.[i % no.length]));
  return withValues(result, element === 'any' ? undefined : values);
}

function which(x: Shape, call: Call): Shape {
  const indices = vector('number', atMost(cellCount(x)));
  const asArray = call.flag('arr.ind', false);
  if (asArray !== false) {
    const rank = x.kind === 'matrix' && x.dims ? exactly(x.dims.length) : ([1, Infinity] as const);
    // Dimensions that have names lend them to the columns.
    const isUnnamed = x.kind === 'matrix' && hasUnnamedMargins(x) && !call.has('useNames');
    const table = matrix('number', [indices.length, rank], isUnnamed ? { columnNames: ['row', 'col'] } : {});
    // A one-dimensional table also gives a matrix.
    return x.kind === 'matrix' && asArray ? table : join(indices, table);
  }
  const picks = boolsOf(x);
  if (!picks || x.kind !== 'vector') return indices;
  const names = x.names?.filter((_, i) => picks[i]);
  return withValues(
    { ...indices, names },
    picks.flatMap((pick, i) => (pick ? [i + 1] : [])),
  );
}

/** `any` stops at TRUE and `all` at FALSE. */
function quantifier(decisive: boolean): Transfer {
  return (_, call) => {
    const parts = call.dots.map((arg) => boolsOf(arg.shape));
    if (parts.some((part) => part?.includes(decisive))) return constant(decisive);
    return parts.includes(undefined) ? BOOL : constant(!decisive);
  };
}

function isExactly(truth: boolean): Transfer {
  return (x) => {
    if (x.kind === 'unknown' || x.kind === 'matrix' || x.kind === 'object') return BOOL;
    const possible = x.kind === 'vector' && (x.element === 'bool' || x.element === 'any');
    if (!possible || x.length[0] > 1 || x.length[1] === 0) return constant(false);
    return x.values ? constant(x.values[0] === truth) : BOOL;
  };
}

/** Equal values may still differ in type or attributes, so only NULL is ever surely identical. */
function identical(x: Shape, call: Call): Shape {
  const y = call.shape('y');
  if (x.kind === 'null' && y.kind === 'null') return constant(true);
  const comparable = (shape: Shape): boolean => ['null', 'vector', 'list', 'dataset', 'matrix'].includes(shape.kind);
  if (!comparable(x) || !comparable(y)) return BOOL;
  if (x.kind !== y.kind || !intervals.meet(lengthOf(x), lengthOf(y))) return constant(false);
  const [left, right] = [valuesOf(x), valuesOf(y)];
  return left && right && !sameItems(left, right) ? constant(false) : BOOL;
}

export default definePackage({
  rows: describedRows('base', {
    'is.na is.nan is.infinite': elementwise(cellTest(() => false)),
    'is.finite': elementwise(cellTest((value) => typeof value !== 'string')),
    // Names that a table lacks become columns, under names of R's making.
    'is.na<-': (x, call) =>
      x.kind === 'dataset' && optionOf(call.shape('value'), 'vector')?.element === 'string'
        ? call.unknown()
        : call.delegate('base::[<-', [{ shape: x }, { shape: call.shape('value') }, { name: 'value', shape: BOOL }]),
    anyNA: reducing((x) => (valuesOf(x) ? constant(false) : BOOL)),
    ifelse: forEachOf('test', { roles: { yes: 'lazy', no: 'lazy' }, result: ifelse }),
    which,
    'which.max which.min': vector('number', [0, 1]),
    any: reducing({ wholeUnions: true, result: quantifier(true) }),
    all: reducing({ wholeUnions: true, result: quantifier(false) }),
    isTRUE: isExactly(true),
    isFALSE: isExactly(false),
    identical,
    'all.equal': vector('any', [1, Infinity], { classes: NONE }),
    'is.unsorted': BOOL,
    'bitwAnd bitwOr bitwXor bitwNot bitwShiftL bitwShiftR': elementwise(NUMBERS),
  }),
});
