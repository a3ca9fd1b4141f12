import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, FREE } from '../dialects/fits/estimator.js';
import { instance, returns } from '../dialects/fits/results.js';
import { amending, TIDY_FIT } from '../dialects/fits/tidymodels.js';
const MODELS =
  'linear_reg logistic_reg multinom_reg poisson_reg rand_forest boost_tree decision_tree nearest_neighbor svm_rbf svm_linear mlp';

export default defineStatistics({
  rows: {
    [MODELS]: returns('...:quoted', (call) => instance(`${call.name} model_spec`)),
    'set_engine set_mode set_args': amending('object', ':quoted'),
    'fit.model_spec': estimator('object, formula, data:data, ...', TIDY_FIT, {
      ...FREE,
      formula: 'formula',
      parts: { weights: 'case_weights' },
    }),
    fit_xy: estimator('object, x, y, ...', TIDY_FIT, { parts: { outcome: 'y', covariates: 'x' } }),
  },
});
