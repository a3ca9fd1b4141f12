/** The matched rows keep all their columns. */
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import { dataArgument, type Layout, wholeArgument } from '../dialects/fits/ingredients.js';
import { dataAgain } from '../dialects/fits/memory.js';
import { each, extending, NUMBERS, OBJECT, remembered } from '../dialects/fits/results.js';
import { ANY_COLUMNS, useModel } from '../operations/fit.js';
import { row } from '../operations/operation.js';
const matchedData = row(useModel, { signature: 'object, ..., data:data' }, (call) => {
  const object = call.shape('object');
  const data = dataArgument(call) ?? dataAgain(call, object);
  const table = call.has('data') ? data?.shape : remembered(object, 'data');
  const result = extending(table, call.dots.length === 0 ? ['weights'] : []);
  return { data, ingredients: [ANY_COLUMNS, wholeArgument(call, 'object')], result };
});

const MATCHING: Layout = {
  parts: { covariates: 'exact mahvars antiexact', weights: 's.weights' },
  response: 'treatment',
  // The names of its calipers are columns.
  further: (call) => (call.has('caliper') ? [ANY_COLUMNS] : []),
};

export default defineStatistics({
  rows: {
    matchit: estimator(
      'formula, data:data, *',
      fit(undefined, each('weights treat', NUMBERS), { summary: OBJECT }),
      MATCHING,
    ),
    'match.data match_data get_matches': matchedData,
  },
});
