import { defineStatistics } from '../dialects/fits/callbacks.js';
import { estimator, fit } from '../dialects/fits/estimator.js';
import type { Layout } from '../dialects/fits/ingredients.js';
import { INSTRUMENTED } from '../dialects/fits/instrumental.js';
import { summaryWith, T_COLUMNS } from '../dialects/fits/linear.js';
import { SUMMARY } from '../dialects/fits/methods.js';
import { each, NUMBER, NUMBER_MATRIX, NUMBERS, withColumns, withWidth } from '../dialects/fits/results.js';
import { isMultivariate } from '../dialects/formula/formula.js';
import type { Model } from '../model.js';

const PARTS = { cluster: 'clusters', fixedEffects: 'fixed_effects', strata: 'blocks', covariates: 'covariates' };
const TABLE = withColumns([...T_COLUMNS, 'CI Lower', 'CI Upper', 'DF']);
const ROBUST_MEMBERS = { ...each('coefficients std.error p.value conf.low conf.high', NUMBERS), nobs: NUMBER };
const robustEstimator = (className: string, layout: Layout = {}): Model =>
  estimator(
    'formula, data:data, weights:masked, subset:masked, clusters:masked, fixed_effects:masked, ...',
    (spec) =>
      isMultivariate(spec.call, spec.formula, spec.data) === false
        ? fit(className, ROBUST_MEMBERS, {
            coef: NUMBERS,
            vcov: NUMBER_MATRIX,
            confint: withWidth(2),
            summary: summaryWith('summary.lm_robust', TABLE),
          })
        : fit(className),
    { ...layout, parts: PARTS },
  );

export default defineStatistics({
  traits: { 'names coefficients by terms': 'lm_robust iv_robust' },
  rows: {
    lm_robust: robustEstimator('lm_robust'),
    iv_robust: robustEstimator('iv_robust', INSTRUMENTED),
    lm_lin: estimator(
      'formula, covariates, data:data, weights:masked, subset:masked, clusters:masked, ...',
      fit('lm_robust', {}, { coef: NUMBERS }),
      { parts: PARTS },
    ),
    difference_in_means: estimator(
      'formula, data:data, blocks:masked, clusters:masked, weights:masked, subset:masked, ...',
      fit('difference_in_means', { coefficients: NUMBERS }),
      { parts: PARTS },
    ),
    'summary.lm_robust summary.iv_robust': SUMMARY,
  },
  reexports: { broom: ['tidy', 'glance'] },
});
