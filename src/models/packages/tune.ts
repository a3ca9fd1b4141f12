import { listOf } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { fitStep } from '../dialects/fits/estimator.js';
import { argumentNamed } from '../dialects/fits/ingredients.js';
import { OBJECT, returns, STRINGS } from '../dialects/fits/results.js';
import { amending, METRIC, tibbleWith } from '../dialects/fits/tidymodels.js';
import { fitModel } from '../operations/fit.js';
import { row } from '../operations/operation.js';
import { given } from '../operations/traced.js';
const RESULTS = tibbleWith({ splits: listOf(), id: STRINGS, '.metrics': listOf() });

/** Fits a workflow to each resample. */
const resampling = row(
  fitModel,
  { signature: 'object, ...', effects: ['random'], step: fitStep('object') },
  (call) => ({
    data: undefined,
    ingredients: call.args.map((arg) => ({ labels: [], reads: [], value: given(call, arg, arg.shape) })),
    result: RESULTS,
  }),
);

export default defineStatistics({
  rows: {
    'tune_grid tune_bayes fit_resamples last_fit': resampling,
    collect_metrics: returns('x, ...', (call) => tibbleWith(argumentNamed(call, 'type') ? {} : METRIC)),
    'collect_predictions select_best select_by_one_std_err': returns('x, ...:lazy', tibbleWith()),
    show_best: returns('x, ...', tibbleWith(METRIC)),
    'finalize_workflow finalize_model': amending('x'),
    'control_grid control_resamples': returns('*', OBJECT),
  },
});
