/** Contingency tables. */
import {
  addCounts,
  ANY_COUNT,
  atLeast,
  exactly,
  mapOptions,
  matrix,
  ONE,
  type Shape,
  vector,
  ZERO,
} from '../../../../lattice/index.js';
import { isCallTo, nameOrString, sourceText } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { formulaSides, summands } from '../../dialects/base/formula-sides.js';
import { countsOfRank } from '../../dialects/base/groups.js';
import { formulaOf, readVariables } from '../../dialects/formula/formula.js';
import { definePackage } from '../../model.js';

function xtabs(call: Call): Shape {
  if (call.flag('sparse', false) !== false) return call.unknown();
  const sides = formulaSides(call, call.shape('formula'));
  const formula = formulaOf(call, call.shape('formula'));
  if (formula) readVariables(call, formula, call.arg('data')?.shape, true);
  const terms = sides && summands(sides.right);
  const known = terms?.every((term) => nameOrString(term) !== '.' && !isCallTo(term, '-'))
    ? new Set(terms.map(sourceText)).size
    : undefined;
  const extra =
    sides?.left && sides.left.kind !== 'name' ? (isCallTo(sides.left, 'cbind') ? ONE : ([0, 1] as const)) : ZERO;
  return countsOfRank(known ? addCounts(exactly(known), extra) : atLeast(1), ['xtabs', 'table']);
}

export default definePackage({
  rows: {
    xtabs: {
      signature:
        'formula, data:data, subset:masked, sparse:flag, na.action, na.rm:flag, addNA:flag, exclude, drop.unused.levels:flag',
      result: xtabs,
      step: { kind: 'data-aggregate', anyObject: true, params: { formula: 'formula', subset: 'subset' } },
    },
    ftable: { signature: '...:lazy', result: matrix('number', undefined, { classes: ['ftable'] }) },
    addmargins: {
      signature: 'A, margin, FUN:callee, quiet:flag',
      result: (call) =>
        mapOptions(call.shape('A'), (source) =>
          source.kind === 'matrix'
            ? matrix('number', source.dims?.map(([min]) => atLeast(min)) ?? null, { classes: undefined })
            : vector('number', ANY_COUNT, { classes: undefined }),
        ),
      strict: true,
    },
  },
});
