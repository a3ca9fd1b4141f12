/** Whichever columns stratify or group the rows are given by tidyselect. */
import { ANY_COUNT, fieldShape, listOf, object, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { usingData } from '../dialects/fits/estimator.js';
import { wholeArgument } from '../dialects/fits/ingredients.js';
import { random, someFrame, STRINGS } from '../dialects/fits/results.js';
import { tibbleWith } from '../dialects/fits/tidymodels.js';
import type { Model } from '../model.js';
import { useModel } from '../operations/fit.js';
import { row } from '../operations/operation.js';
const splitting = (result: (split: Shape) => Shape): Model =>
  random(
    usingData('data:data, ...:quoted', ({ data }) =>
      result(object(undefined, data?.kind === 'dataset' ? { data } : {})),
    ),
  );

const part = row(useModel, { signature: 'x, ...' }, (call) => {
  const split = call.shape('x');
  const data = split.kind === 'object' ? fieldShape(split.fields, 'data') : undefined;
  const result = data?.kind === 'dataset' ? { ...data, rows: ANY_COUNT, identities: undefined } : someFrame();
  return { data: undefined, ingredients: [wholeArgument(call, 'x')], result };
});

export default defineStatistics({
  rows: {
    'initial_split initial_time_split group_initial_split initial_validation_split': splitting((split) => split),
    'vfold_cv group_vfold_cv bootstraps mc_cv loo_cv': splitting((split) =>
      tibbleWith({ splits: listOf(split), id: STRINGS }),
    ),
    'training testing analysis assessment': part,
  },
});
