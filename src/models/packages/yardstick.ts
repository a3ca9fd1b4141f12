import { ANY_FUNCTION, type Shape } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { type Estimate, usingData } from '../dialects/fits/estimator.js';
import { each, instance, NUMBER, NUMBERS, returns } from '../dialects/fits/results.js';
import { METRIC, tibbleOf, tibbleWith } from '../dialects/fits/tidymodels.js';
import type { Model } from '../model.js';
import { words } from '../shared/text.js';
const METRICS = words(
  'rmse rsq mae mape accuracy kap sens spec sensitivity specificity precision recall f_meas roc_auc mn_log_loss',
);
const ESTIMATE = { ...METRIC, '.estimate': NUMBERS };

/** The keys of a grouped table come first. */
const isUngrouped = (data: Shape | undefined): boolean => data?.kind === 'dataset' && data.groups?.length === 0;

const scoring = (estimate: Estimate): Model => usingData('data:data, ...:quoted', estimate);

export default defineStatistics({
  secondary: true,
  rows: {
    [[...METRICS, 'metrics'].join(' ')]: scoring(({ data }) => (isUngrouped(data) ? tibbleOf : tibbleWith)(ESTIMATE)),
    [METRICS.map((name) => `${name}_vec`).join(' ')]: returns('truth, ...', NUMBER),
    roc_curve: scoring(tibbleWith(each('.threshold specificity sensitivity', NUMBERS))),
    conf_mat: scoring(({ call, data }) => (isUngrouped(data) ? instance('conf_mat') : call.unknown())),
    metric_set: returns('...:quoted', ANY_FUNCTION),
  },
});
