/** Sampling and the random seed. */
import {
  anyField,
  atLeast,
  datasetWith,
  forgetNames,
  type Interval,
  lengthOf,
  listOf,
  NULL,
  numberOf,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, doing } from '../../dialects/vectors/rules.js';
import { definePackage } from '../../model.js';
import { countOf, isCells, isClassless, NONE, STRINGS } from '../../shared/cells.js';
import { cellsOf, partOf } from '../../shared/items.js';

function sampleSize(call: Call, population: Interval): Interval {
  return call.has('size') ? countOf(call.shape('size')) : population;
}

function sample(x: Shape, call: Call): Shape {
  const length = lengthOf(x);
  if (x.kind === 'dataset') return datasetWith(forgetNames(x.fields), { ...x, groups: undefined });
  if (x.kind === 'list') return listOf(anyField(x.fields), sampleSize(call, length));
  if (!isCells(x)) return x.kind === 'null' ? x : call.unknown();
  // A single number n stands for 1:n.
  const mayCount = length[0] <= 1 && x.element !== 'string' && x.element !== 'factor' && x.element !== 'bool';
  const counted = (numberOf(x) ?? 0) >= 1 ? countOf(x) : atLeast(length[0]);
  const size = sampleSize(call, mayCount ? counted : length);
  if (x.kind === 'matrix') return cellsOf(x, size);
  const part = partOf(x, size);
  return mayCount && x.element === 'number' && !isClassless(x)
    ? { ...part, classes: undefined }
    : { ...part, affixes: x.values && x.affixes };
}

export default definePackage({
  rows: describedRows('base', {
    sample: doing(sample, 'random'),
    'sample.int': doing((n, call) => vector('number', sampleSize(call, countOf(n)), { names: NONE }), 'random'),
    'set.seed': doing(NULL, 'random', 'seeds', 'invisible'),
    'RNGkind RNGversion': doing(STRINGS, 'random', 'seeds'),
  }),
});
