/** Making matrices and arrays. */
import {
  ANY_COUNT,
  anyField,
  type Element,
  exactCount,
  type Interval,
  isKind,
  lengthOf,
  mapOptions,
  matrix,
  NULL,
  numbersOf,
  resized,
  scalar,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { isTable } from '../../dialects/base/frame-layout.js';
import { arrayOf, asMatrix, cellElement, dimnamesOf, mayBeFormal, transpose } from '../../dialects/base/matrices.js';
import { dropExtents } from '../../dialects/base/read-part.js';
import { countArgument, pick } from '../../dialects/base/subscript.js';
import { definePackage } from '../../model.js';
import { handingBack } from '../../operations/members.js';
import { isClassless } from '../../shared/cells.js';
import { assumeAtomic } from '../../shared/items.js';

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

function makeArray(call: Call): Shape {
  if (lengthOf(call.shape('dim'))[1] === 0) return call.unknown();
  const details = { ...dimnamesOf(call.shape('dimnames', NULL)), classes: [] };
  return arrayOf(cellElement(call.shape('data', scalar('bool'))), call.shape('dim', scalar('number')), details);
}

function permute(call: Call): Shape {
  const source = call.shape('a');
  if (source.kind !== 'matrix') return source.kind === 'vector' ? resized(source, source.length) : call.unknown();
  const order = call.has('perm')
    ? numbersOf(call.shape('perm'))?.map((axis) => axis - 1)
    : source.dims?.map((_, axis) => axis).toReversed();
  const dims = (call.flag('resize', true) ? pick(source.dims, order) : undefined) ?? source.dims?.map(() => ANY_COUNT);
  const keepsClass = isClassless(source) || (isTable(source) && call.dots.length === 0);
  return matrix(source.element, dims ?? null, { classes: keepsClass ? source.classes : undefined });
}

const likeCells =
  (element: Element, formal: string) =>
  (call: Call): Shape => {
    const source = call.shape(formal);
    return matrix(element, source.kind === 'matrix' || source.kind === 'dataset' ? asMatrix(source).dims : undefined);
  };

/** A column that is a matrix itself would be spread under other names. */
function keepingColumns(call: Call, result: Shape): Shape {
  const table = call.shape('x');
  const isFlat = table.kind === 'dataset' && isKind(assumeAtomic(anyField(table.fields)), 'vector');
  return isFlat ? handingBack(call, call.arg('x'), result) : result;
}

export default definePackage({
  rows: {
    matrix: {
      signature: 'data, *',
      result: makeMatrix,
      wholeUnions: true,
      strict: true,
    },
    array: { signature: 'data, *', result: makeArray, wholeUnions: true, strict: true },
    'as.matrix': {
      signature: 'x, ...',
      result: (call) => (call.dots.length > 0 ? matrix('mixed') : keepingColumns(call, asMatrix(call.shape('x')))),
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
    aperm: { signature: 'a, *', result: permute },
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
    arrayInd: { signature: 'ind, *', result: matrix('number'), strict: true },
  },
});
