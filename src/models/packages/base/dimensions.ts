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
import { tableArgument } from '../../dialects/base/dialect.js';
import { indexesItself } from '../../dialects/base/failures.js';
import {
  renamedByPosition,
  withAxisNames,
  withDim,
  withDimnames,
  withNames,
  withoutNames,
} from '../../dialects/base/naming.js';
import { cellsFit, labelsFit, namesFit, requiring } from '../../dialects/base/requirements.js';
import { RENAME_STEP } from '../../dialects/base/steps.js';
import { countArgument } from '../../dialects/base/subscript.js';
import { definePackage, type Model, type Requirement } from '../../model.js';
import { inspect, recast } from '../../operations/extract.js';
import { renamedMembers, telling } from '../../operations/members.js';
import { compound } from '../../operations/operation.js';
import { argument, type Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';
import { aboutToMove, rowCountOf } from '../../shared/columns.js';
import { cellsOf, itemOf, listOfItems, namesOf, partOf } from '../../shared/items.js';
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
    if (option.kind === 'vector') return { ...partOf(option, length), classes: isClassless(option) ? [] : undefined };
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

/** What `read` tells of a table owes nothing to its cells. Of a vector or a matrix, that holds only for a `size`. */
const reader = (read: (shape: Shape) => Shape, tells: 'size' | 'names', others = ''): Model =>
  compound({ signature: `x:shape${others}`, strict: true }, (call) => {
    if (call.args.length > 1) return orNull(vector('string'));
    const table = argument(call, 'x');
    const { kind } = table.shape;
    const result = read(table.shape);
    const ignoresCells =
      kind === 'unknown' ||
      isKind(table.shape, 'dataset', 'list', 'null') ||
      (tells === 'size' && (kind === 'vector' || kind === 'matrix'));
    return ignoresCells
      ? inspect(call, { table, cells: [], ignoresNames: call.name.toLowerCase() === 'nrow', result })
      : result;
  });

const WRITER = { signature: 'x, value', wholeUnions: true, strict: true };

const written =
  (write: (target: Shape, value: Shape) => Shape) =>
  (call: Call): Shape =>
    write(call.shape('x'), call.shape('value'));

const renaming = (requirement: Requirement, write: (target: Shape, value: Shape) => Shape): Model =>
  requiring([requirement], { ...WRITER, step: RENAME_STEP }, (call) =>
    renamedByPosition(call, 'x', written((target, value) => aboutToMove(write(target, value)))(call)),
  );

function withRowNames(call: Call): Traced | Shape {
  const [table, result] = [tableArgument(call, 'x'), withAxisNames(call.shape('x'), 0, call.shape('value'))];
  return table ? recast(call, { table, result }) : result;
}

function unname(call: Call): Shape {
  const [value, result] = [argument(call, 'obj'), withoutNames(call.shape('obj'))];
  return telling(call, result, () => (value.shape.kind === 'list' ? renamedMembers(value, result) : undefined));
}

export default definePackage({
  rows: {
    length: reader(length, 'size'),
    lengths: {
      signature: 'x:shape, use.names:flag',
      result: (call) =>
        mayBeKind(call.shape('x'), 'matrix') && call.shape('x').kind !== 'unknown'
          ? matrix('number', null)
          : vector('number', lengthOf(call.shape('x'))),
      strict: true,
    },
    nrow: reader((shape) => extentAt(shape, 0), 'size'),
    ncol: reader((shape) => extentAt(shape, 1), 'size'),
    NROW: reader((shape) => countShape(rowCountOf(shape)), 'size'),
    NCOL: reader(
      (shape) =>
        isKind(shape, 'dataset', 'matrix')
          ? extentAt(shape, 1)
          : isKind(shape, 'vector', 'list')
            ? constant(1)
            : scalar('number'),
      'size',
    ),
    dim: reader(dim, 'size'),
    names: reader(names, 'names'),
    rownames: reader((shape) => axisNames(shape, 0), 'names', ', do.NULL:flag, prefix'),
    'row.names': reader((shape) => axisNames(shape, 0), 'names'),
    colnames: reader((shape) => axisNames(shape, 1), 'names', ', do.NULL:flag, prefix'),
    dimnames: reader(dimnames, 'names'),
    'names<-': renaming(namesFit, withNames),
    'colnames<-': renaming(labelsFit(1), (target, value) => withAxisNames(target, 1, value)),
    'rownames<- row.names<-': requiring([labelsFit(0)], WRITER, withRowNames),
    '.rowNamesDF<-': compound({ ...WRITER, signature: 'x:table, make.names:flag, value' }, withRowNames),
    'dimnames<-': compound(WRITER, (call) => renamedByPosition(call, 'x', written(withDimnames)(call))),
    'dim<-': requiring([cellsFit], WRITER, written(withDim)),
    'length<-': { signature: 'x, value', result: withLength, strict: true },
    unname: { signature: 'obj, force:flag', result: unname, strict: true },
  },
});
