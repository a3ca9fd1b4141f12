/** The names in lavaan's model syntax, among which are the observed variables. */
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { argumentNamed, type Layout } from '../dialects/fits/ingredients.js';
import { each, NUMBERS, returns, SERIES, SERIES_MATRIX, someFrame, STRINGS } from '../dialects/fits/results.js';
import type { Model } from '../model.js';
import type { Ingredient } from '../operations/fit.js';
function namedInSyntax(call: Call): Ingredient[] {
  const reads = call.strings('model')?.flatMap((text) => text.match(/[\p{L}.][\p{L}\d._]*/gu) ?? []);
  const auxiliary = argumentNamed(call, 'aux') !== undefined;
  return [{ labels: [], reads: auxiliary ? undefined : reads }];
}

const STRUCTURAL: Layout = {
  formula: '',
  formulaIsOptional: true,
  parts: { groups: 'group', weights: 'sampling.weights sampling_weights' },
  further: namedInSyntax,
};

const PARAMETER = each('lhs op rhs', STRINGS);

/** Which further columns there are depends on the model and the options. */
const parameterTable = (columns: string): Model =>
  returns('object, ...', (call) =>
    call.dots.some(({ name }) => name === 'output')
      ? call.unknown()
      : someFrame({ ...PARAMETER, ...each(columns, NUMBERS) }),
  );

export default defineStatistics({
  rows: {
    'cfa sem lavaan growth': estimator(
      'model, data:data, ...',
      fit(undefined, {}, { coef: SERIES, vcov: SERIES_MATRIX, anova: someFrame() }),
      STRUCTURAL,
    ),
    'parameterEstimates parameterestimates': parameterTable('est'),
    'standardizedSolution standardizedsolution': parameterTable('est.std'),
    'modindices modificationIndices modificationindices': parameterTable('mi'),
    'fitMeasures fitmeasures': returns('object, ...', (call) =>
      call.dots.some(({ name }) => name === 'output') ? call.unknown() : SERIES,
    ),
    lavTestLRT: returns('object, ...', someFrame()),
  },
});
