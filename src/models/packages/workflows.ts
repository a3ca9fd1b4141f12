import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator } from '../dialects/fits/estimator.js';
import { instance, returns } from '../dialects/fits/results.js';
import { amending, TIDY_FIT } from '../dialects/fits/tidymodels.js';
export default defineStatistics({
  rows: {
    workflow: returns('*', instance('workflow')),
    'add_model add_recipe add_formula update_model update_recipe update_formula': amending('x'),
    add_variables: amending('x', ':quoted'),
    'fit.workflow': estimator('object, data:data, ...', TIDY_FIT),
  },
});
