/** The matched rows keep all their columns. */
import {
  allDiffer,
  ANY_COLUMN,
  constant,
  dataset,
  exactNames,
  sameItems,
  setField,
  type Shape,
} from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit, type Specification } from '../dialects/fits/estimator.js';
import { dataArgument, type Layout, wholeArgument } from '../dialects/fits/ingredients.js';
import { dataAgain } from '../dialects/fits/memory.js';
import { ANY_CLASS, columnsIn } from '../dialects/fits/result-tables.js';
import { each, extending, NUMBERS, OBJECT, remembered } from '../dialects/fits/results.js';
import { ANY_COLUMNS, useModel } from '../operations/fit.js';
import { row } from '../operations/operation.js';

const OF_PAIRS = columnsIn('distance:any, weights:any, subclass:any');

/** The data is looked for in several places, so it must have had the same columns at the fit as it has now. */
function pairedTable(matching: Shape, then: Shape | undefined, now: Shape | undefined): Shape | undefined {
  if (!remembered(matching, 'pairs') || then?.kind !== 'dataset' || now?.kind !== 'dataset') return undefined;
  const [before, after] = [exactNames(then.fields), exactNames(now.fields)];
  if (!before || !after || !sameItems(before, after) || !allDiffer(before)) return undefined;
  return dataset([...before.map((name) => ({ name, shape: ANY_COLUMN })), ...OF_PAIRS], ANY_CLASS);
}

/** By default, units are paired by their propensity scores, and none is used twice. */
function matching({ call }: Specification): Shape {
  const result = fit(undefined, each('weights treat', NUMBERS), { summary: OBJECT });
  const isUsual =
    call.string('method', 'nearest') === 'nearest' &&
    ['glm', 'logit'].includes(call.string('distance', 'glm') ?? '') &&
    call.flag('replace', false) === false &&
    call.dots.length === 0;
  return isUsual ? { ...result, attributes: setField(result.attributes, 'pairs', constant(true)) } : result;
}

const matchedData = row(useModel, { signature: 'object, ..., data:data' }, (call) => {
  const object = call.shape('object');
  const data = dataArgument(call) ?? dataAgain(call, object);
  const table = call.has('data') ? data?.shape : remembered(object, 'data');
  const paired =
    call.name !== 'get_matches' && call.dots.length === 0 ? pairedTable(object, table, data?.shape) : undefined;
  const result = paired ?? extending(table, call.dots.length === 0 ? ['weights'] : []);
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
    matchit: estimator('formula, data:data, *', matching, MATCHING),
    'match.data match_data get_matches': matchedData,
  },
});
