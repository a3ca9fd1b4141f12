/** Imputation keeps every column, and may change its type. */
import {
  ANY_COLUMN,
  datasetWith,
  fieldShape,
  listOf,
  mapFields,
  object,
  openDataset,
  type Shape,
  UNKNOWN_MEMBER,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { usingData } from '../dialects/fits/estimator.js';
import { wholeArgument } from '../dialects/fits/ingredients.js';
import {
  each,
  extending,
  instance,
  NUMBER,
  NUMBER_MATRIX,
  NUMBERS,
  random,
  returns,
  someFrame,
  STRINGS,
} from '../dialects/fits/results.js';
import { useModel } from '../operations/fit.js';
import { row } from '../operations/operation.js';
const imputed = (data: Shape | undefined): Shape =>
  data?.kind === 'dataset'
    ? datasetWith(
        mapFields(data.fields, () => ANY_COLUMN),
        { rows: data.rows, flavor: 'data.frame' },
      )
    : someFrame();

/** Several imputations may come as a list of tables. */
function completedData(call: Call): Shape {
  const [imputation, action] = [call.shape('data'), call.shape('action', NUMBER)];
  const table = imputation.kind === 'object' ? fieldShape(imputation.fields, 'data') : undefined;
  if (action.kind !== 'vector' || call.flag('mild', false) !== false) return call.unknown();
  if (call.string('action') === 'long') return extending(table, ['.imp', '.id']);
  if (action.element !== 'number') return call.unknown();
  return action.length[1] === 1 && !call.has('include') ? imputed(table) : extending(table);
}

const POOLED = { term: ANY_COLUMN, ...each('estimate std.error statistic df p.value', NUMBERS) };

export default defineStatistics({
  traits: {
    'named like data': 'version',
  },

  rows: {
    mice: random(usingData('data:data, ...', ({ data }) => instance('mids', { data: imputed(data), m: NUMBER }))),
    'complete.mids': row(useModel, { signature: 'data, action, include:flag, mild:flag, ...' }, (call) => ({
      data: undefined,
      ingredients: [wholeArgument(call, 'data')],
      result: completedData(call),
    })),
    'with.mids': returns('data, expr:masked, ...', (call) => {
      const [imputation, code] = [call.shape('data'), call.arg('expr')?.code];
      const data = imputation.kind === 'object' ? fieldShape(imputation.fields, 'data') : call.unknown();
      return object(undefined, { analyses: listOf(code && call.evaluate(code, { data })) });
    }),
    // It has the class of a data frame, but its members are no columns.
    pool: returns('object, ...', openDataset({}, { flavor: 'data.frame', classes: ['mipo'] }, UNKNOWN_MEMBER)),
    'summary.mipo': returns('object, ...', (call) =>
      call.dots.every(({ name }) => name?.startsWith('conf.')) ? someFrame(POOLED) : someFrame(),
    ),
    'md.pattern quickpred make.predictorMatrix': returns('*', NUMBER_MATRIX),
    'make.method': returns('*', STRINGS),
  },
});
