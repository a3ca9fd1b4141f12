/** Combinatorics, natural order and small transformations. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  atLeast,
  atMost,
  dataset,
  exactNames,
  lengthOf,
  matrix,
  openDataset,
  orNull,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { arithmeticOn } from '../dialects/vectors/numbers.js';
import { describedRows, doing, elementwise, forEachOf, meantFor, unlessGiven } from '../dialects/vectors/rules.js';
import { partOf } from '../shared/items.js';
import { definePackage } from '../model.js';
import { stackTables } from '../operations/bind.js';
import { row } from '../operations/operation.js';
import { given } from '../operations/traced.js';
import {
  BOOL,
  cellCount,
  countOf,
  elementOf,
  isCells,
  isClassless,
  loosely,
  NUMBERS,
  type Transfer,
} from '../shared/cells.js';
import { allKnown } from '../shared/text.js';

const arrangements: Transfer = (_, call) => {
  const items = call.shape('v', NUMBERS);
  return matrix(isCells(items) && isClassless(items) ? elementOf(items) : 'any', [
    atLeast(1),
    countOf(call.shape('r')),
  ]);
};

const reordered: Transfer = (x, call) => (x.kind === 'vector' ? partOf(x, x.length) : call.unknown());

/** A table without rows is left out, with its columns. */
function stackedColumns(parts: readonly Shape[], call: Call): Shape {
  const filled = parts.flatMap((part) =>
    part.kind === 'dataset' && part.rows[0] > 0 ? [exactNames(part.fields)] : [],
  );
  const known = allKnown(filled);
  if (!known?.length || !known[0]?.length || call.has('list')) return call.unknown();
  const columns = Object.fromEntries(known.flat().map((name) => [name, ANY_COLUMN]));
  return (known.length === parts.length ? dataset : openDataset)(columns, { flavor: 'data.frame' });
}

const smartbind = row(stackTables, { signature: '...:data, *' }, (call) => {
  const parts = call.dots.map((arg) => given(call, arg, arg.shape));
  return {
    parts,
    byName: true,
    layout: () =>
      stackedColumns(
        parts.map(({ shape }) => shape),
        call,
      ),
  };
});

export default definePackage({
  rows: {
    smartbind,
    ...describedRows('gtools', {
      'combinations permutations': arrangements,
      permute: doing(
        (x, call) => (x.kind === 'vector' && x.length[0] > 1 ? reordered(x, call) : call.unknown()),
        'random',
      ),
      mixedsort: (x, call) =>
        x.kind === 'vector' && call.has('na.last') ? partOf(x, atMost(x.length)) : reordered(x, call),
      mixedorder: (x) => (lengthOf(x)[0] > 0 ? vector('number', atMost(lengthOf(x))) : orNull(NUMBERS)),
      quantcut: forEachOf('x', (x, call) =>
        vector(
          call.dots.some(({ name, shape }) => name === 'labels' && !(isCells(shape) && shape.element === 'string'))
            ? 'any'
            : 'factor',
          cellCount(x),
        ),
      ),
      'logit inv.logit': meantFor({ x: 'array' }, elementwise(unlessGiven('min max', arithmeticOn))),
      'odd even': meantFor({ x: 'cells' }, elementwise(loosely('bool'))),
      invalid: BOOL,
      'stars.pval': vector('string', ANY_COUNT, { classes: undefined }),
      rdirichlet: doing((n, call) => matrix('number', [countOf(n), cellCount(call.shape('alpha'))]), 'random'),
      ddirichlet: NUMBERS,
    }),
  },
  secondary: true,
});
