import type { Shape } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { FREE, usingData } from '../dialects/fits/estimator.js';
import { argumentNamed } from '../dialects/fits/ingredients.js';
import { instance, returns } from '../dialects/fits/results.js';
import { tibbleWith } from '../dialects/fits/tidymodels.js';
import { words } from '../shared/text.js';
const RECIPE = instance('recipe');

const STEPS =
  words(`dummy normalize center scale log zv nzv corr pca other novel unknown naomit rm mutate interact range
  impute_mean impute_median impute_mode impute_knn YeoJohnson BoxCox ns poly date lincomb string2factor`);

const baked = (call: Call): Shape => (argumentNamed(call, 'composition') ? call.unknown() : tibbleWith());

export default defineStatistics({
  rows: {
    // The recipe keeps the columns of its formula, or else all.
    recipe: usingData('x, data:data, ...', RECIPE, FREE),
    [STEPS.map((name) => `step_${name}`).join(' ')]: returns('recipe:object, ...:quoted', RECIPE),
    'update_role add_role': returns('recipe:object, ...:quoted', RECIPE),
    prep: returns('x:object, ...', RECIPE),
    'bake juice': returns('object, ...:quoted', baked),
  },
});
