/** Working along the rows or columns of an array. */
import {
  ANY_COUNT,
  constant,
  isKind,
  join,
  lengthOf,
  listOf,
  matrix,
  multiplyCounts,
  optionOf,
  type Shape,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { applyToMargins, asArray, extentOf, labelsAlong } from '../../dialects/base/margins.js';
import { asMatrix, cellElement } from '../../dialects/base/matrices.js';
import { marginsExist, needsColumns, requiring, takesFunction } from '../../dialects/base/requirements.js';
import { definePackage } from '../../model.js';
import { noText, reduceCells } from '../../operations/map.js';
import { argument } from '../../operations/traced.js';
import { isClassless, NONE, numberFrom } from '../../shared/cells.js';
import { rowCountOf } from '../../shared/columns.js';
import { assumeAtomic, bareVector, namesOf, partOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';

function outer(call: Call): Shape {
  const operands = [call.shape('X'), call.shape('Y')].map(assumeAtomic);
  const size = operands.map(lengthOf).reduce(multiplyCounts);
  const stretched = operands.map((operand) => ({
    shape: operand.kind === 'vector' ? partOf(operand, size) : bareVector(size),
  }));
  const product = !call.has('FUN') || call.string('FUN') === '*';
  const cells = product
    ? vector(numberFrom(...operands), ANY_COUNT, { classes: NONE })
    : call.invoke(call.shape('FUN'), [...stretched, ...call.dots]);
  const dims = allKnown(
    operands.map((operand) =>
      isKind(operand, 'vector', 'null') ? [lengthOf(operand)] : optionOf(operand, 'matrix')?.dims,
    ),
  );
  const flat = operands.every((operand) => operand.kind === 'vector');
  const [rowNames, columnNames] = flat ? operands.map(namesOf) : [];
  const plain = cells.kind === 'vector' && isClassless(cells);
  return matrix(plain ? cells.element : 'mixed', dims?.flat() ?? null, {
    rowNames,
    columnNames,
    classes: plain ? [] : undefined,
  });
}

function sweep(call: Call): Shape {
  const source = call.shape('x');
  if (source.kind === 'vector') return call.unknown();
  const stats = {
    shape: matrix(cellElement(call.shape('STATS')) === 'number' ? 'number' : 'any', asArray(source).dims ?? null, {
      rowNames: [],
      columnNames: [],
      classes: [],
    }),
  };
  return call.invoke(call.shape('FUN', constant('-')), [{ shape: source }, stats, ...call.dots]);
}

function totals(call: Call): Shape {
  const source = asArray(call.shape('x'));
  const rowwise = call.name.startsWith('row');
  const kept = call.number('dims', 1);
  // An unknown argument is taken to have two dimensions.
  const rank = source.dims?.length ?? (call.shape('x').kind === 'matrix' || call.has('dims') ? undefined : 2);
  const left = kept === undefined ? undefined : rowwise ? kept : rank === undefined ? undefined : rank - kept;
  const element = numberFrom(call.shape('x'));
  const bare = { classes: NONE };
  if (left !== 1)
    return join(matrix(element, null, bare), left === undefined ? vector(element, ANY_COUNT, bare) : UNREACHABLE);
  const axis = rowwise ? 0 : (rank ?? 2) - 1;
  return vector(element, extentOf(source, axis), { ...bare, names: labelsAlong(source, axis) });
}

function scale(call: Call): Shape {
  const source = assumeAtomic(call.shape('x'));
  if (source.kind === 'object') return call.unknown();
  const { dims, rowNames, columnNames, classes } = asMatrix(source);
  return matrix(numberFrom(...call.args.map(({ shape }) => shape)), dims, { rowNames, columnNames, classes });
}

export default definePackage({
  rows: {
    apply: requiring([marginsExist, takesFunction], { signature: 'X, FUN:callee, ...:lazy, *' }, applyToMargins),
    asplit: {
      signature: 'x, MARGIN',
      result: (call) => (lengthOf(call.shape('MARGIN'))[1] === 1 ? listOf() : call.unknown()),
    },
    outer: { signature: 'X, Y, FUN:callee, ...:lazy', result: outer, wholeUnions: true },
    '%o%': { signature: 'X, Y', result: outer, wholeUnions: true },
    sweep: { signature: 'x, FUN:callee, ...:lazy, *', result: sweep },
    'rowSums colSums rowMeans colMeans': requiring([needsColumns], { signature: 'x, *', strict: true }, (call) =>
      reduceCells(call, { operands: [argument(call, 'x')], needs: [noText], result: totals(call) }),
    ),
    scale: { signature: 'x, *', result: scale, wholeUnions: true, strict: true },
    'max.col': {
      signature: 'm, ties.method:flag',
      result: (call) => vector('number', rowCountOf(call.shape('m'))),
      strict: true,
    },
  },
});
