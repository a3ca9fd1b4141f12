/** Reading and setting lengths, dimensions and names. */
import {
  ANY_COUNT,
  atLeast,
  certainNames,
  constant,
  constants,
  type Dimensions,
  exactCount,
  exactly,
  exactNames,
  type Interval,
  isKind,
  join,
  lengthOf,
  listOf,
  mapOptions,
  matrix,
  mayBeKind,
  type Names,
  NULL,
  orNull,
  scalar,
  type Shape,
  UNREACHABLE,
  vector,
  type Vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { indexesItself } from '../../dialects/base/failures.js';
import { withAxisNames, withDim, withDimnames, withNames, withoutNames } from '../../dialects/base/naming.js';
import { withRequirements } from '../../dialects/base/requirements.js';
import { RENAME_STEP } from '../../dialects/base/steps.js';
import { countArgument } from '../../dialects/base/subscript.js';
import { definePackage, type Model } from '../../model.js';
import { rowCountOf } from '../../shared/columns.js';
import { cellsOf, isPlain, itemOf, listOfItems, namesOf, partOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';

function countShape(count: Interval): Vector {
  const exact = exactCount(count);
  return exact === undefined ? { ...scalar('number'), names: [] } : constant(exact);
}

/** The extents, `null` where there are none, and `undefined` where that is not known. */
function extentsOf(shape: Shape): Dimensions | null {
  if (shape.kind === 'dataset') return [shape.rows, lengthOf(shape)];
  if (shape.kind === 'matrix') return shape.dims;
  // A vector may be an array of one dimension, as `tapply` gives, unless it is known to the last value.
  if (shape.kind === 'vector') return shape.values || shape.names?.length === 0 ? null : undefined;
  return isKind(shape, 'null', 'list', 'function', 'formula') ? null : undefined;
}

function extentAt(shape: Shape, axis: number): Shape {
  const extents = extentsOf(shape);
  if (extents === null) return NULL;
  const count = countShape(extents?.[axis] ?? ANY_COUNT);
  return isKind(shape, 'dataset', 'matrix') ? count : orNull(count);
}

function dim(shape: Shape): Shape {
  const extents = extentsOf(shape);
  if (extents === null) return NULL;
  if (!extents) return shape.kind === 'matrix' ? vector('number', atLeast(2)) : orNull(vector('number'));
  const counts = allKnown(extents.map(exactCount));
  return counts ? constants(counts) : vector('number', exactly(extents.length));
}

function namesShape(names: Names | undefined, count: Interval): Shape {
  return !names ? orNull(vector('string', count)) : names.length > 0 ? constants(names) : NULL;
}

function names(shape: Shape): Shape {
  if (shape.kind === 'dataset') {
    const exact = exactNames(shape.fields);
    return exact ? constants(exact, 'string') : { ...vector('string', lengthOf(shape)), names: [] };
  }
  if (shape.kind === 'function') return NULL;
  if (shape.kind === 'list' && !shape.fields.exact && certainNames(shape.fields).length > 0)
    return vector('string', shape.length);
  const known = namesOf(shape);
  // An emptied list or vector may keep an empty names attribute.
  const emptied = known?.length === 0 && shape.kind !== 'null' && lengthOf(shape)[0] === 0;
  return emptied
    ? orNull(constants([], 'string'))
    : namesShape(known, shape.kind === 'matrix' ? ANY_COUNT : lengthOf(shape));
}

function axisNames(shape: Shape, axis: number): Shape {
  if (shape.kind === 'dataset') return axis === 0 ? vector('string', shape.rows) : names(shape);
  if (shape.kind === 'matrix')
    return namesShape(axis === 0 ? shape.rowNames : shape.columnNames, shape.dims?.[axis] ?? ANY_COUNT);
  return extentsOf(shape) === null ? NULL : orNull(vector('string'));
}

function dimnames(shape: Shape): Shape {
  if (shape.kind === 'dataset') return listOfItems([axisNames(shape, 0), names(shape)], []);
  return extentsOf(shape) === null ? NULL : orNull(listOf(orNull(vector('string'))));
}

function withLength(call: Call): Shape {
  const length = countArgument(call, 'value', 0);
  return mapOptions(call.shape('x'), (option) => {
    if (option.kind === 'vector') return { ...partOf(option, length), classes: isPlain(option) ? [] : undefined };
    if (option.kind === 'matrix') return join(cellsOf(option, length), option);
    return option.kind === 'list' || option.kind === 'null'
      ? join(listOf(orNull(itemOf(option)), length), option.kind === 'null' ? NULL : UNREACHABLE)
      : call.unknown();
  });
}

/** Classes such as `Surv` count their items in their own way. */
function length(shape: Shape): Shape {
  return countShape(shape.kind === 'matrix' && indexesItself(shape) ? ANY_COUNT : lengthOf(shape));
}

const reader = (read: (shape: Shape) => Shape, others = ''): Model => ({
  signature: `x:shape${others}`,
  result: (call) => (call.args.length > 1 ? orNull(vector('string')) : read(call.shape('x'))),
  strict: true,
});

const writer = (write: (target: Shape, value: Shape) => Shape): Model => ({
  signature: 'x, value',
  result: (call) => write(call.shape('x'), call.shape('value')),
  wholeUnions: true,
  strict: true,
});

export default definePackage({
  rows: withRequirements({
    length: reader(length),
    lengths: {
      signature: 'x:shape, use.names:flag',
      result: (call) =>
        mayBeKind(call.shape('x'), 'matrix') && call.shape('x').kind !== 'unknown'
          ? matrix('number', null)
          : vector('number', lengthOf(call.shape('x'))),
      strict: true,
    },
    nrow: reader((shape) => extentAt(shape, 0)),
    ncol: reader((shape) => extentAt(shape, 1)),
    NROW: reader((shape) => countShape(rowCountOf(shape))),
    NCOL: reader((shape) =>
      isKind(shape, 'dataset', 'matrix')
        ? extentAt(shape, 1)
        : isKind(shape, 'vector', 'list')
          ? constant(1)
          : scalar('number'),
    ),
    dim: reader(dim),
    names: reader(names),
    rownames: reader((shape) => axisNames(shape, 0), ', do.NULL:flag, prefix'),
    'row.names': reader((shape) => axisNames(shape, 0)),
    colnames: reader((shape) => axisNames(shape, 1), ', do.NULL:flag, prefix'),
    dimnames: reader(dimnames),
    'names<-': { ...writer(withNames), step: RENAME_STEP },
    'colnames<-': { ...writer((target, value) => withAxisNames(target, 1, value)), step: RENAME_STEP },
    'rownames<- row.names<-': writer((target, value) => withAxisNames(target, 0, value)),
    'dimnames<-': writer(withDimnames),
    'dim<-': writer(withDim),
    'length<-': { signature: 'x, value', result: withLength, strict: true },
    unname: { signature: 'obj, force:flag', result: (call) => withoutNames(call.shape('obj')), strict: true },
  }),
});
