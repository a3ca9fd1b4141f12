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
import { deparsed } from '../../dialects/base/deparse.js';
import { maskedArgument } from '../../dialects/base/dialect.js';
import { formulaSides, summands } from '../../dialects/base/formula-sides.js';
import { countsOfRank, mayCountNothing } from '../../dialects/base/groups.js';
import { formulaOf, readVariables, variablesIn } from '../../dialects/formula/formula.js';
import { definePackage } from '../../model.js';
import { takeCells } from '../../operations/extract.js';
import { compound } from '../../operations/operation.js';
import { argument, computed, type Traced } from '../../operations/traced.js';
import { allKnown } from '../../shared/text.js';

function countsOf(call: Call): Shape {
  const sides = formulaSides(call, call.shape('formula'));
  const terms = sides && summands(sides.right);
  const distinct = terms?.every((term) => nameOrString(term) !== '.' && !isCallTo(term, '-'))
    ? [...new Map(terms.map((term) => [sourceText(term), term])).values()]
    : undefined;
  const extra =
    sides?.left && sides.left.kind !== 'name' ? (isCallTo(sides.left, 'cbind') ? ONE : ([0, 1] as const)) : ZERO;
  const isSpelt = !sides?.right.script.computed && !mayCountNothing(call.shape('data'));
  const margins = isSpelt
    ? allKnown(distinct?.map((term) => (term.kind === 'name' ? term.name : deparsed(term))))
    : undefined;
  return countsOfRank(
    distinct?.length ? addCounts(exactly(distinct.length), extra) : atLeast(1),
    ['xtabs', 'table'],
    margins,
  );
}

function xtabs(call: Call): Traced | Shape {
  if (call.flag('sparse', false) !== false) return call.unknown();
  const [data, formula, subset] = [argument(call, 'data'), formulaOf(call, call.shape('formula')), call.arg('subset')];
  if (!formula) return countsOf(call);
  const variables = computed(call, data, [], () => {
    readVariables(call, formula, call.arg('data')?.shape, true);
    if (variablesIn(formula.whole).some(({ name }) => name === '.')) call.readsColumns(undefined);
    return countsOf(call);
  });
  const by = subset && call.has('data') ? [maskedArgument(call, data, subset)] : [];
  return takeCells(call, { values: [variables], by, result: variables.shape });
}

export default definePackage({
  rows: {
    xtabs: compound(
      {
        signature: 'formula, data:data, subset:masked, *',
        step: { kind: 'data-aggregate', anyObject: true, params: { formula: 'formula', subset: 'subset' } },
      },
      xtabs,
    ),
    ftable: {
      signature: '...:lazy',
      // An array is flattened with the cells that it has.
      result(call) {
        const first = call.dots[0]?.shape;
        const hasOtherCells = first?.kind === 'matrix' && first.element !== 'number';
        return matrix(hasOtherCells ? 'mixed' : 'number', undefined, { classes: ['ftable'] });
      },
    },
    addmargins: {
      signature: 'A, FUN:callee, *',
      result(call) {
        const element = call.has('FUN') ? 'any' : 'number';
        return mapOptions(call.shape('A'), (source) =>
          source.kind === 'matrix'
            ? matrix(element, source.dims?.map(([min]) => atLeast(min)) ?? null, { classes: undefined })
            : vector(element, ANY_COUNT, { classes: undefined }),
        );
      },
      strict: true,
    },
  },
});
